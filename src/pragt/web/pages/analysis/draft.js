// A position as it is being set up. Only the server says whether a game could have it.

/** @import { Counts, Options, Reserved, View } from "../../lib/schema.js" */
import { countsOf, goldIn, info } from "../../lib/info.js";
import { chosenOptions } from "../start/options.js";
import { levels } from "./pickers.js";

/**
 * @typedef {object} DraftPlayer
 * @property {string} name
 * @property {Counts} tokens
 * @property {number[]} cards The bought cards, if they are named. Otherwise the next two count.
 * @property {Counts} bonuses
 * @property {number} points
 * @property {Reserved[]} reserved
 */

/**
 * It has room for the largest game, so that choosing fewer players by mistake loses nothing.
 * @typedef {object} Draft
 * @property {string} rules
 * @property {number} count Of players.
 * @property {number} turn
 * @property {number | null} round
 * @property {(number | null)[][]} table
 * @property {Tile[]} nobles
 * @property {Tile[]} [cities]
 * @property {Options} [options] With the choices that do not apply just now.
 * @property {DraftPlayer[]} players
 */

/** @typedef {{id: number | null, owner: number | null}} Tile A noble or a city. */

const ROW_LENGTH = 4;
const CITY_COUNT = 3;
export const HAND_LENGTH = 3;

/** @param {string} rules */
export function playerCounts(rules) {
  return Object.keys(info.rule_sets[rules].banks).map(Number);
}

/** @returns {Tile} */
const emptyTile = () => ({ id: null, owner: null });

/** @param {string} rules @returns {Draft} */
export function emptyDraft(rules) {
  const counts = playerCounts(rules);
  const most = Math.max(...counts);
  const player = () => ({ name: "", tokens: {}, cards: [], bonuses: {}, points: 0, reserved: [] });
  return {
    rules,
    count: counts[0],
    turn: 0,
    round: null,
    table: levels().map(() => Array(ROW_LENGTH).fill(null)),
    nobles: Array.from({ length: info.rule_sets[rules].nobles[most] }, emptyTile),
    players: Array.from({ length: most }, player),
  };
}

/** @param {View} view @param {number[]} assumed @param {string[]} names @returns {Draft} */
export function draftOf(view, assumed, names) {
  const { rules, options, turn, round, table, nobles, cities, players } = view;
  const count = players.length;
  const draft = { ...emptyDraft(rules), options, count, turn: turn ?? 0, round, table };
  const tiles = [
    ...[...nobles, ...cities].map((id) => ({ id, owner: null })),
    ...players.flatMap((player, owner) =>
      [...player.nobles, ...(player.city ? [player.city] : [])].map((id) => ({ id, owner })),
    ),
  ];
  tilesIn(draft).forEach((tile, index) => {
    Object.assign(tile, tiles[index]);
  });
  players.forEach(({ tokens, cards, points, reserved }, seat) => {
    const known = cards.some((card) => assumed.includes(card)) ? [] : cards;
    const held = { tokens, cards: known, bonuses: bonusesOf(cards), points, reserved };
    draft.players[seat] = { name: names[seat] ?? "", ...held };
  });
  return structuredClone(draft);
}

/** @param {number[]} cards */
function bonusesOf(cards) {
  return countsOf(cards.map((card) => info.cards[card].bonus));
}

/** @param {Draft} draft */
export function playersIn({ players, count }) {
  return players.slice(0, count);
}

/** Those that apply. @param {Draft} draft */
export function optionsIn(draft) {
  return chosenOptions({ ...draft, seats: playersIn(draft) });
}

/** A score includes the head start, and so moves with it. @param {Draft} draft @param {Options} options */
export function setOptions(draft, options) {
  draft.players.forEach((player, seat) => {
    const [old, now] = [draft.options, options].map((one) => one?.head_start?.[seat] ?? 0);
    player.points = Math.max(player.points + now - old, 0);
  });
  draft.options = options;
}

/** Cities lie in place of the nobles. @param {Draft} draft */
export function tileKind({ options }) {
  return options?.expansion === "cities" ? "city" : "noble";
}

/** @param {Draft} draft */
export function tilesIn(draft) {
  const { nobles, rules, count } = draft;
  if (tileKind(draft) === "noble") return nobles.slice(0, info.rule_sets[rules].nobles[count]);
  draft.cities ??= Array.from({ length: CITY_COUNT }, emptyTile);
  return draft.cities;
}

/** @param {Draft} draft @param {number | null} seat Null for the table. @param {"noble" | "city"} kind */
function tilesOf(draft, seat, kind) {
  return (tileKind(draft) === kind ? tilesIn(draft) : []).flatMap(({ id, owner }) => {
    const holder = owner !== null && owner < draft.count ? owner : null;
    return id && holder === seat ? [id] : [];
  });
}

/**
 * Brings the counts and the score in line with the named cards. What trading posts add, the server
 * says when it has checked the position.
 * @param {Draft} draft
 * @param {number} seat
 */
export function addUpCards(draft, seat) {
  const player = draft.players[seat];
  const pieces = [
    ...player.cards.map((card) => info.cards[card]),
    ...tilesOf(draft, seat, "noble").map((noble) => info.nobles[noble]),
  ];
  const headStart = draft.options?.head_start?.[seat] ?? 0;
  player.bonuses = bonusesOf(player.cards);
  player.points = pieces.reduce((sum, { points }) => sum + points, headStart);
}

/** @param {Draft} draft @param {number} card */
export function isPlaced(draft, card) {
  const held = playersIn(draft).flatMap(({ cards, reserved }) => [
    ...cards,
    ...reserved.map((one) => one.card),
  ]);
  return [...draft.table.flat(), ...held].includes(card);
}

/** As `Setup.from_dict` reads it. @param {Draft} draft */
export function setupOf(draft) {
  const { rules, count, turn, round, table } = draft;
  const players = playersIn(draft).map(({ tokens, cards, bonuses, points, reserved }, seat) => ({
    tokens: goldIn(rules, count) ? tokens : { ...tokens, gold: 0 },
    reserved,
    nobles: tilesOf(draft, seat, "noble"),
    city: tilesOf(draft, seat, "city")[0],
    ...(cards.length ? { cards } : { bonuses, points }),
  }));
  return {
    rules,
    turn: turn < count ? turn : 0,
    round,
    table,
    options: optionsIn(draft),
    nobles: tilesOf(draft, null, "noble"),
    cities: tilesOf(draft, null, "city"),
    players,
  };
}
