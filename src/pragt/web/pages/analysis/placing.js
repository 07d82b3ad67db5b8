// The editor's dialogs for cards, nobles and cities. Filling one place leads on to the next empty one.

/** @import { Editor } from "./editor.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button, checkbox } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { addUpCards, isPlaced, tileKind, tilesIn } from "./draft.js";
import { cardGrid, cityGrid, levelChoice, nobleGrid, pickerHead } from "./pickers.js";

/**
 * A place for a card, or with no level for a noble or a city.
 * @typedef {{level?: number, label: string, get(): number | null, set(id: number | null): void}} Place
 */

/** In reading order, and then the nobles or cities. @param {Editor} editor @returns {Place[]} */
export function placesOf({ draft }) {
  const rows = draft.table.map((row, index) =>
    row.map((_, slot) => ({
      level: index + 1,
      label: t("analysis.editor.place", { level: index + 1, number: slot + 1, total: row.length }),
      get: () => row[slot],
      set: (/** @type {number | null} */ id) => (row[slot] = id),
    })),
  );
  const tiles = tilesIn(draft).map((tile, index, all) => ({
    label: t(`analysis.editor.${tileKind(draft)}`, { number: index + 1, total: all.length }),
    get: () => tile.id,
    set: (/** @type {number | null} */ id) => Object.assign(tile, { id }),
  }));
  return [...rows.reverse().flat(), ...tiles];
}

/** @param {Editor} editor @param {number} first An index into its places. */
export function openPlace(editor, first) {
  const places = placesOf(editor);
  let at = first;

  /** @param {number | null} id */
  function choose(id) {
    const wasEmpty = places[at].get() === null;
    editor.change(() => places[at].set(id));
    at = wasEmpty ? places.findIndex((place, index) => index > at && !place.get()) : -1;
    dialog.redraw();
  }

  function content() {
    const { draft } = editor;
    const { level, label, get } = places[at];
    const isChosen = (/** @type {number} */ id) => id === get();
    const isCity = tileKind(draft) === "city";
    // A city's other side cannot lie on the table too.
    const piece = (/** @type {number} */ id) => (isCity ? info.cities[id].tile : id);
    const others = tilesIn(draft).flatMap(({ id }) => (id && id !== get() ? [id] : []));
    const isFree = (/** @type {number} */ id) =>
      level ? !isPlaced(draft, id) : !others.map(piece).includes(piece(id));
    const offer = { isFree, isChosen, choose };
    const leaveEmpty = button(t("analysis.editor.leave_empty"), () => choose(null));
    const tileGrid = isCity ? cityGrid : nobleGrid;
    return [pickerHead(label, leaveEmpty), level ? cardGrid(level, offer) : tileGrid(offer)];
  }

  const title = t("analysis.editor.table");
  const dialog = openDialog({ title, kind: "picker", content, isStale: () => at < 0 });
}

/** @param {Editor} editor @param {number} seat @param {number} place */
export function openReserved(editor, seat, place) {
  const { draft } = editor;
  const { reserved } = draft.players[seat];
  const held = reserved.at(place);
  let level = held?.level ?? 1;
  let blind = Boolean(held?.card && held.blind);

  /** @param {(number | null)[]} cards One, or none to empty the place. */
  function put(...cards) {
    const hand = cards.map((card) => ({ card, level, blind: blind || !card }));
    editor.change(() => reserved.splice(place, 1, ...hand));
    dialog.close();
  }

  const dialog = openDialog({
    title: t("analysis.editor.reserved", { name: editor.nameOf(seat) }),
    kind: "picker",
    content: ({ redraw }) => [
      levelChoice(level, (chosen) => {
        level = chosen;
        redraw();
      }),
      h(
        "div",
        { class: "picker-head" },
        checkbox(t("analysis.editor.blind"), blind, (checked) => (blind = checked)),
        button(t("analysis.pick.unseen"), () => put(null)),
        held && button(t("analysis.editor.remove"), () => put()),
      ),
      cardGrid(level, {
        isFree: (card) => !isPlaced(draft, card),
        isChosen: (card) => card === held?.card,
        choose: put,
      }),
    ],
  });
}

/** For those who know exactly which cards were bought. @param {Editor} editor @param {number} seat */
export function openBought(editor, seat) {
  const { draft } = editor;
  const player = draft.players[seat];
  let level = info.cards[player.cards[0]]?.level ?? 1;
  const isChosen = (/** @type {number} */ card) => player.cards.includes(card);

  /** @param {number} card */
  function choose(card) {
    const others = player.cards.filter((one) => one !== card);
    editor.change(() => {
      player.cards = isChosen(card) ? others : [...others, card];
      addUpCards(draft, seat);
    });
    dialog.redraw();
  }

  const dialog = openDialog({
    title: t("analysis.editor.bought", { name: editor.nameOf(seat) }),
    kind: "picker",
    content: ({ redraw, close }) => [
      levelChoice(level, (chosen) => {
        level = chosen;
        redraw();
      }),
      pickerHead(
        t("web.inspect.card_count", { count: player.cards.length }),
        button(t("analysis.editor.done"), close, { class: "primary" }),
      ),
      cardGrid(level, { isFree: (card) => !isPlaced(draft, card), isChosen, choose }),
    ],
  });
}
