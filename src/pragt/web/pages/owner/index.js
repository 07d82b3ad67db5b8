// What the server's owner can do.

/** @import { Child } from "../../lib/dom.js" */
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall } from "../../lib/store.js";
import { clubFrame } from "../club/frame.js";
import { visibilitySection } from "../ladder/switches.js";
import { networkSection } from "./network.js";
import { playersSection } from "./players.js";

/** Each makes a sheet, which keeps itself up to date. @type {((ownerKey: string) => Child | Promise<Child>)[]} */
const SECTIONS = [networkSection, visibilitySection, playersSection];

/** @param {HTMLElement} root */
export async function mount(root) {
  const content = await clubFrame(root, "owner");
  const { owner } = recall();
  if (!owner) return render(content, h("p", { class: "sheet" }, t("club.owner_only")));
  render(content, await Promise.all(SECTIONS.map((section) => section(owner))));
}
