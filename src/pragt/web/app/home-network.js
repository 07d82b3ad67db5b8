// The owner's switch that lets the home network in, with the address and its QR code.

/** @import { Network } from "../lib/schema.js" */
import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadInfo } from "../lib/info.js";
import { recall } from "../lib/store.js";
import { shareBox } from "../pages/table/share.js";
import { button } from "../shell/controls.js";
import { askFirst, openDialog } from "../shell/dialog.js";
import { guarded, toast } from "../shell/notices.js";
import { showPage } from "../shell/router.js";

/** @param {{open: boolean}} [body] Without it, nothing is changed. @returns {Promise<Network>} */
async function ask(body) {
  const network = await request("network", { body, token: recall().owner });
  await loadInfo(); // the address to share
  return network;
}

export async function letIn() {
  await ask({ open: true });
  toast(t("web.network.opened"));
}

export async function open() {
  let network = await ask();
  const [wasAt] = network.urls;
  const change = guarded(async (/** @type {boolean} */ open) => {
    network = await ask({ open });
    dialog.redraw();
  });

  /** One button both ways, so that it keeps the keyboard's focus. */
  function switchButton() {
    const close = () =>
      askFirst(t("web.network.close"), t("web.network.close.question"), () => change(false));
    return network.open
      ? button(t("web.network.close"), close)
      : button(t("web.network.open"), () => change(true), { class: "primary" });
  }

  const dialog = openDialog({
    title: t("web.network"),
    content: ({ redraw }) => {
      const [url, ...urls] = network.urls;
      const about = network.open ? "web.network.is_open" : "web.network.closed";
      return [
        h("p", { role: "status" }, t(network.switchable ? about : "network.fixed")),
        url && shareBox("/", redraw),
        url && h("p", { class: "hint" }, t("web.network.firewall")),
        urls.length > 0 && h("p", { class: "hint" }, t("web.network.also", { urls })),
        network.switchable && h("div", { class: "buttons", "data-key": "switch" }, switchButton()),
      ];
    },
    // The page below may show a link, or offer what is only for this machine.
    onClose: () => network.urls[0] !== wasAt && setTimeout(showPage),
  });
}
