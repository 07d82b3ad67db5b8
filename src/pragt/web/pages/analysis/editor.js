// The editor: sets up a position to analyse, or with `?follow` the start of a game to follow.

/** @import { Child } from "../../lib/dom.js" */
/** @import { StudyStart } from "../../lib/schema.js" */
/** @import { Visit } from "../../shell/router.js" */
import { icon, seatEmblem } from "../../art/index.js";
import { loadBoardStyles } from "../../board/board.js";
import { cardBack, cardFace } from "../../board/pieces.js";
import { cardLabel } from "../../board/words.js";
import { request } from "../../lib/api.js";
import { h, loadStyles, render, sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { chosenRules, goldLine } from "../../shell/choices.js";
import { button, iconButton, segments, valueIn } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialog.js";
import { guarded, messageOf } from "../../shell/notices.js";
import { optionsFold } from "../start/options.js";
import { countGrid, openPad } from "./counts.js";
import {
  addUpCards,
  emptyDraft,
  HAND_LENGTH,
  playerCounts,
  playersIn,
  setOptions,
  setupOf,
  tileKind,
  tilesIn,
} from "./draft.js";
import { PIECES } from "./pickers.js";
import { openBought, openPlace, openReserved, placesOf } from "./placing.js";
import { newStudy, openStudy, shelf } from "./studies.js";

/** The position is checked once the taps have paused for this long. */
const PAUSE_MS = 400;

export class Editor {
  draft = shelf.read().draft ?? emptyDraft(chosenRules());
  following = new URLSearchParams(location.search).has("follow");
  /** What the server last said of the draft. */
  status = { words: "", isProblem: false };
  #changes = 0;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.draft.players[seat].name.trim() || t("server.player", { number: seat + 1 });
  }

  /** @param {() => unknown} edit Changes the draft. */
  change(edit) {
    edit();
    shelf.write({ draft: this.draft });
    this.refresh();
  }

  /** An empty place is no fault while the table is still being laid. */
  async refresh() {
    const changes = ++this.#changes;
    const isLaid = placesOf(this).every((place) => place.get());
    if (!isLaid) this.status = { words: t("analysis.editor.begin"), isProblem: false };
    this.#redraw();
    await sleep(PAUSE_MS);
    if (isLaid && changes === this.#changes && !this.signal.aborted) await this.#check();
  }

  finish = guarded(async () => {
    const start = await this.#check();
    if (!start || this.signal.aborted) return;
    const names = playersIn(this.draft).map(({ name }) => name.trim());
    shelf.write({ draft: null });
    await openStudy(newStudy({ ...start, names, following: this.following }));
  });

  /** @returns {Promise<StudyStart | undefined>} Nothing if the position is impossible. */
  async #check() {
    const changes = this.#changes;
    /** @param {string} words @param {boolean} isProblem */
    const tell = (words, isProblem) => {
      if (changes !== this.#changes) return;
      this.status = { words, isProblem };
      this.#redraw();
    };
    try {
      /** @type {StudyStart} */
      const start = await request("analysis/start", { body: { setup: setupOf(this.draft) } });
      const count = start.assumed.length;
      // Named cards may have brought trading posts, and with them points.
      for (const [seat, { points }] of changes === this.#changes
        ? start.view.players.entries()
        : []) {
        this.draft.players[seat].points = points;
      }
      tell(count ? t("analysis.editor.assumed", { count }) : t("analysis.editor.ready"), false);
      return start;
    } catch (error) {
      tell(messageOf(error), true);
    }
  }

  #redraw() {
    const players = playersIn(this.draft).map((_, seat) => playerPanel(this, seat));
    const sides = h("div", { class: "editor-players" }, players);
    render(this.root, h("div", { class: "editor" }, head(this), table(this), sides, foot(this)));
  }
}

/** @param {Editor} editor */
function head(editor) {
  const { draft, following } = editor;
  const names = playersIn(draft).map((_, seat) => editor.nameOf(seat));
  return h(
    "header",
    { class: "editor-head" },
    h("h1", null, t(following ? "analysis.follow" : "analysis.set_up")),
    following && h("p", { class: "hint" }, t("analysis.editor.follow")),
    segments({
      name: "players",
      legend: t("web.setup.players"),
      options: playerCounts(draft.rules).map((count) => [String(count), String(count)]),
      chosen: String(draft.count),
      choose: (count) => editor.change(() => (draft.count = Number(count))),
    }),
    segments({
      name: "rules",
      legend: t("web.rules.set"),
      options: Object.keys(info.rule_sets).map((rules) => [rules, t(`web.rules.${rules}`)]),
      chosen: draft.rules,
      choose: (rules) => editor.change(() => (draft.rules = rules)),
    }),
    h("p", { class: "hint" }, goldLine(draft.rules, draft.count)),
    optionsFold({ ...draft, seats: names }, names, ({ options }) =>
      editor.change(() => setOptions(draft, options)),
    ),
  );
}

/**
 * @param {keyof typeof PIECES} kind
 * @param {string} label
 * @param {Child} face Nothing for an empty place.
 * @param {() => void} onclick
 * @param {object} [attributes]
 */
function slot(kind, label, face, onclick, attributes) {
  const look = ["piece", PIECES[kind].look, !face && "vacant"];
  const props = { type: "button", class: look, "aria-label": label };
  return h("button", { ...props, onclick, ...attributes }, face || icon("plus"));
}

/** @param {Editor} editor */
function table(editor) {
  const slots = placesOf(editor).map(({ level, label, get }, index) => {
    const id = get();
    const kind = level ? "card" : tileKind(editor.draft);
    const { face, label: words } = PIECES[kind];
    const name = `${label}: ${id ? words(id) : t("analysis.editor.empty")}`;
    const open = () => openPlace(editor, index);
    return { level, button: slot(kind, name, id && face(id), open) };
  });
  /** @param {number} [level] */
  const row = (level) => slots.filter((one) => one.level === level).map((one) => one.button);
  const rows = editor.draft.table.map((_, index) => [
    h("span", { class: "deck" }, cardBack(index + 1)),
    row(index + 1),
  ]);
  return h(
    "section",
    { class: "editor-table", "aria-label": t("analysis.editor.table") },
    h("div", { class: "editor-cards" }, rows.reverse()),
    h("div", { class: "editor-nobles" }, row()),
  );
}

/** @param {Editor} editor @param {number} seat */
function hand(editor, seat) {
  const { reserved } = editor.draft.players[seat];
  return Array.from({ length: HAND_LENGTH }, (_, place) => {
    const open = () => openReserved(editor, seat, place);
    if (!reserved[place]) return slot("card", t("analysis.editor.add_reserved"), null, open);
    const { card, level } = reserved[place];
    return card
      ? slot("card", cardLabel(card), cardFace(card), open)
      : slot("card", t("web.words.hidden", { level }), cardBack(level), open);
  });
}

/** Each noble or city of the game, pressed if this player has it. @param {Editor} editor @param {number} seat */
function visitors(editor, seat) {
  const { draft } = editor;
  const kind = tileKind(draft);
  const { face, label } = PIECES[kind];
  return tilesIn(draft).map((tile, _, all) => {
    const toggle = () => {
      const owner = tile.owner === seat ? null : seat;
      // Nobody has two cities.
      for (const other of kind === "city" ? all : []) if (other.owner === seat) other.owner = null;
      tile.owner = owner;
      for (const [each, { cards }] of draft.players.entries()) {
        if (cards.length) addUpCards(draft, each);
      }
    };
    const { id, owner } = tile;
    const pressed = { "aria-pressed": String(owner === seat) };
    return id && slot(kind, label(id), face(id), () => editor.change(toggle), pressed);
  });
}

/** @param {string} name @param {string} kind @param {Child} content */
function part(name, kind, content) {
  return h(
    "fieldset",
    { class: ["field", kind] },
    h("legend", { class: "field-name" }, name),
    h("div", null, content),
  );
}

/** @param {Editor} editor @param {number} seat */
function playerPanel(editor, seat) {
  const { draft } = editor;
  const player = draft.players[seat];
  const isToMove = setupOf(draft).turn === seat;
  const name = h("input", {
    type: "text",
    value: player.name,
    maxlength: info.limits.name,
    autocomplete: "off",
    placeholder: t("server.player", { number: seat + 1 }),
    "aria-label": t("web.setup.name", { number: seat + 1 }),
    oninput: (/** @type {Event} */ event) => editor.change(() => (player.name = valueIn(event))),
  });
  const onchange = () => editor.change(() => (draft.turn = seat));
  const turn = h("input", { type: "radio", name: "turn", checked: isToMove, onchange });
  const counts = countGrid(editor, seat, (index) => openPad(editor, seat, index));
  const tiles = visitors(editor, seat).filter(Boolean);
  const bought = player.cards.length
    ? t("analysis.editor.named", { count: player.cards.length })
    : t("analysis.editor.name_cards");
  return h(
    "section",
    {
      class: ["seat", isToMove && "to-move"],
      "data-seat": seat,
      "aria-label": editor.nameOf(seat),
    },
    h(
      "div",
      { class: "editor-name" },
      seatEmblem(seat),
      name,
      h("label", { class: "tick" }, turn, t("analysis.editor.to_move")),
    ),
    part(t("analysis.editor.counts"), "editor-counts", counts),
    part(t("web.board.reserved"), "editor-hand", hand(editor, seat)),
    button(bought, () => openBought(editor, seat), { icon: "cards", class: "quiet" }),
    tiles.length > 0 &&
      part(t(`analysis.editor.owned.${tileKind(draft)}`), "editor-visitors", tiles),
  );
}

/** @param {Editor} editor */
function foot(editor) {
  const { status, following, draft } = editor;
  const clear = () =>
    askFirst(t("analysis.editor.clear"), t("analysis.editor.clear.question"), () =>
      editor.change(() => {
        editor.draft = { ...emptyDraft(draft.rules), count: draft.count };
        setOptions(editor.draft, draft.options ?? {});
      }),
    );
  return h(
    "footer",
    { class: "editor-foot" },
    h("p", { role: "status", class: status.isProblem && "problem" }, status.words),
    iconButton("trash", t("analysis.editor.clear"), clear),
    h("a", { class: "button", href: "/analysis" }, t("analysis.editor.back")),
    button(t(following ? "analysis.editor.start_following" : "analysis.open"), editor.finish, {
      class: "primary",
    }),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const styles = ["../start/start", "pickers", "editor"].map((name) =>
    loadStyles(new URL(`./${name}.css`, import.meta.url)),
  );
  await Promise.all([loadBoardStyles(), ...styles]);
  if (signal.aborted) return;
  document.title = `${t("analysis.set_up")} · Pragt`;
  new Editor(root, signal).refresh();
}
