// The tray says what a selection means or what is asked of you, and holds the buttons to confirm.

/** @import { Child } from "../lib/dom.js" */
/** @import { Colour, Price } from "../lib/wire.js" */
/** @import { Board } from "./board.js" */
import { icon, token } from "../art/index.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { bagOf, contents, info } from "../lib/info.js";
import { button, iconButton } from "../shell/controls.js";
import { openPayment } from "./payment.js";
import { cardChips, nobleFace, tokenChips } from "./pieces.js";
import { leadsToTake, ofTokens, takeMove, tokensIn } from "./selection.js";
import { sentence } from "./story.js";
import { isYou, nameOf, nobleLabel, turnWords } from "./words.js";

/** @typedef {{says: Child, warning?: string | false, offers: Child, urgent?: boolean}} Prompt */

/**
 * A button that plays. It looks spent when that is not legal, but still answers a tap, with why.
 * @param {Board} board @param {string} command @param {Child} label @param {string} move @param {boolean} [primary]
 */
function moveButton(board, command, label, move, primary = true) {
  const legal = board.table.view.legal_moves.includes(move);
  return button(label, () => (legal ? board.commit([move]) : board.refuse(move)), {
    class: legal && primary && "primary",
    "aria-disabled": !legal,
    "data-key": command,
    "data-command": command,
  });
}

/** @param {Board} board */
function cancelButton(board) {
  return iconButton("close", t("web.cancel"), () => board.cancel(), { "data-command": "cancel" });
}

/** @param {Board} board @param {number} gained */
function overflow({ table, near }, gained) {
  const { token_limit: limit } = table;
  const held = table.players[near].tokens + gained;
  return held > limit && { held, limit, count: held - limit };
}

/** @param {Board} board @param {Colour[]} colours @returns {Prompt} */
function taking(board, colours) {
  const { table, near } = board;
  const { legal_moves: legal } = table.view;
  const move = takeMove(colours);
  const over = overflow(board, colours.length);
  const held = table.players[near].tokens + colours.length;
  const picked = colours.map((colour, index) =>
    button(
      token(colour),
      () =>
        board.select(
          ofTokens(
            "gems",
            colours.filter((_, at) => at !== index),
          ),
        ),
      {
        class: "token-button",
        "data-key": `${index}-${colour}`,
        "aria-label": t("web.tray.put_back", { gem: t(`gem.${colour}`) }),
      },
    ),
  );
  const mayPair = colours.length === 1 && leadsToTake([colours[0], colours[0]], legal);
  const advice = mayPair ? t("web.tray.pick_more_or_pair") : t("web.tray.pick_more");
  const total = !over && t("web.tray.will_hold", { held, limit: table.token_limit });
  return {
    says: legal.includes(move) ? total : advice,
    warning: over && t("web.tray.over_limit", over),
    offers: [
      h("span", { class: "picked" }, picked),
      cancelButton(board),
      moveButton(board, "take", t("web.tray.take"), move),
    ],
  };
}

/** @param {Board} board @param {string} move @param {boolean} primary */
function reserving(board, move, primary) {
  const { bank, legal_moves: legal } = board.table.view;
  const withGold = legal.includes(move) && Boolean(bank.gold);
  const over = withGold && overflow(board, 1);
  const label = [t("web.tray.reserve"), withGold && [" ", tokenChips({ gold: 1 })]];
  return {
    warning: over && t("web.tray.gold_over_limit", over),
    offer: moveButton(board, "reserve", label, move, primary),
  };
}

/** @param {Price} price */
function priceLine({ payment, missing, short }) {
  if (payment && !contents(payment).length) return t("web.tray.free");
  if (payment) return rich("web.tray.you_pay", { tokens: tokenChips(payment) });
  const covered = contents(missing).reduce((sum, { count }) => sum + count, 0) - short;
  const values = { tokens: tokenChips(missing), count: covered };
  return rich(covered ? "web.tray.you_lack_despite_gold" : "web.tray.you_lack", values);
}

/** @param {Board} board @param {number} card @returns {Prompt} */
function buying(board, card) {
  const { view } = board.table;
  const price = board.priceOf(card);
  if (!price) {
    const says = rich("web.tray.costs", { tokens: tokenChips(info.cards[card].cost) });
    return { says, offers: cancelButton(board) };
  }
  const mayBuy = view.legal_moves.includes(`buy ${card}`);
  const onTable = view.table.flat().includes(card);
  const reserve = onTable ? reserving(board, `reserve ${card}`, !mayBuy) : null;
  const choosePayment = () => openPayment(price, (move) => board.commit([move]));
  return {
    says: priceLine(price),
    warning: reserve?.warning,
    offers: [
      cancelButton(board),
      mayBuy &&
        price.payments.length > 1 &&
        button(t("web.tray.use_gold"), choosePayment, { "data-key": "pay", "data-command": "pay" }),
      reserve?.offer,
      moveButton(board, "buy", t("web.tray.buy"), `buy ${card}`),
    ],
  };
}

/** @param {Board} board @param {number} level @returns {Prompt} */
function drawing(board, level) {
  const { warning, offer } = reserving(board, `reserve deck ${level}`, true);
  return { says: t("web.tray.blind", { level }), warning, offers: [cancelButton(board), offer] };
}

/** @param {Board} board @param {number} card @returns {Prompt} */
function uncovering(board, card) {
  const show = button(t("web.tray.show"), () => board.select({ kind: "card", card }, true), {
    icon: "eye",
    class: "primary",
    "data-key": "show",
    "data-command": "show",
  });
  return { says: t("web.tray.covered"), offers: [cancelButton(board), show] };
}

/** @param {Board} board @param {number} noble @returns {Prompt} */
function courting(board, noble) {
  const { table, near } = board;
  const lacking = table.players[near].nobles[noble];
  const values = { name: h("bdi", null, nameOf(table, near)), cards: cardChips(lacking) };
  const wants = rich(isYou(table, near) ? "web.tray.noble_lack" : "web.tray.noble_lacks", values);
  return {
    says: contents(lacking).length ? wants : t("web.tray.noble_ready"),
    offers: cancelButton(board),
  };
}

/** @param {Board} board @returns {Prompt} */
function choosingNoble(board) {
  const { selection, table } = board;
  const chosen = selection.kind === "noble" ? selection.noble : null;
  const ready = table.view.nobles.filter((id) => table.view.legal_moves.includes(`noble ${id}`));
  const options = ready.map((noble) =>
    button(nobleFace(noble), () => board.select({ kind: "noble", noble }, true), {
      class: "noble-button",
      "aria-label": nobleLabel(noble),
      "aria-pressed": String(noble === chosen),
    }),
  );
  const receive = chosen
    ? moveButton(board, "noble", t("web.tray.receive"), `noble ${chosen}`)
    : button(t("web.tray.receive"), () => board.object(t("web.tray.choose_noble_first")), {
        "aria-disabled": true,
        "data-key": "noble",
      });
  const offers = [h("span", { class: "picked" }, options), receive];
  return { says: t("web.tray.choose_noble"), offers, urgent: true };
}

/** @param {Board} board @returns {Prompt} */
function returning(board) {
  const { table, near, excess } = board;
  const colours = tokensIn(board.selection, "returns");
  const chosen = bagOf(colours);
  const options = contents(table.view.players[near].tokens).map(({ colour, count }) => {
    const back = chosen[colour] ?? 0;
    const marks = [h("b", null, count - back), back > 0 && h("i", null, `−${back}`)];
    return button([token(colour), marks], () => board.pickReturn(colour), {
      class: board.lit.includes(`return-${colour}`) ? "token-button lit" : "token-button",
      "data-anchor": `return-${colour}`,
      "aria-label": t("web.tray.returning", { gems: t(`gems.${colour}`, { count }), count: back }),
      "aria-pressed": String(back > 0),
    });
  });
  const missing = excess - colours.length;
  const confirm = () =>
    missing
      ? board.object(t("web.tray.choose_more", { count: missing }))
      : board.commit(colours.map((colour) => `return ${colour}`));
  const values = { held: table.players[near].tokens, limit: table.token_limit, count: excess };
  return {
    says: t("web.tray.must_return", values),
    offers: [
      h("span", { class: "picked" }, options),
      button(t("web.tray.return"), confirm, {
        class: !missing && "primary",
        "aria-disabled": missing > 0,
        "data-key": "return",
        "data-command": "return",
      }),
    ],
    urgent: true,
  };
}

/** @param {Board} board @returns {Prompt} */
function resting(board) {
  const { table, options } = board;
  const { legal_moves: legal, phase } = table.view;
  if (legal.length && phase === "return") return returning(board);
  if (legal.length && phase === "noble") return choosingNoble(board);
  if (legal.includes("pass")) {
    const offers = moveButton(board, "pass", t("web.tray.pass"), "pass");
    return { says: t("web.tray.must_pass"), offers, urgent: true };
  }
  const lastTurn = board.turns.at(-1);
  const cue = h(
    "p",
    { class: ["cue", legal.length > 0 && "yours"] },
    h("strong", null, turnWords(table)),
    legal.length > 0 && h("span", null, " ", t("web.tray.invite")),
  );
  return {
    says: lastTurn ? sentence(table, lastTurn) : t("web.tray.goal", { target: table.target }),
    offers: options.offers?.() || [cue, options.help?.()],
  };
}

/** @param {Board} board @returns {Prompt} */
function prompt(board) {
  const { selection, table } = board;
  switch (selection.kind) {
    case "gems":
      return taking(board, selection.colours);
    case "card":
      return buying(board, selection.card);
    case "deck":
      return drawing(board, selection.level);
    case "covered":
      return uncovering(board, selection.card);
    case "noble":
      return table.view.legal_moves.includes(`noble ${selection.noble}`)
        ? choosingNoble(board)
        : courting(board, selection.noble);
    default:
      return resting(board);
  }
}

/** @param {Board} board */
export function tray(board) {
  const { says, warning, offers, urgent } = prompt(board);
  const { refusal } = board;
  const words = refusal
    ? h("p", { class: "refusal" }, icon("info"), refusal)
    : [
        says && h("p", null, says),
        warning && h("p", { class: "warning" }, icon("warning"), warning),
      ];
  const label = t("web.board.tray");
  return h(
    "section",
    { class: "tray-slot", "data-key": "tray", "aria-label": label },
    h(
      "div",
      {
        class: ["tray", urgent && "urgent", board.table.view.legal_moves.length > 0 && "active"],
        "data-selection": board.selection.kind,
      },
      h("div", { class: "tray-words" }, words),
      h("div", { class: "tray-offers" }, offers),
    ),
  );
}
