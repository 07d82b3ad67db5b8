// The guided game: one real game, and the moments of it at which the learner is told or asked.

/**
 * @typedef {object} Lesson
 * @property {string} name The last part of its messages' keys.
 * @property {number} ply How many of the game's moves have been made when it begins.
 * @property {number} [until] The learner makes the next move, and the game runs on to this ply.
 *   Without it, the lesson is only read.
 * @property {string[]} [lit] What to point at, when it is not the move to make.
 */

/** @type {Lesson[]} */
export const LESSONS = [
  { name: "goal", ply: 0, lit: ["points-0"] },
  { name: "cards", ply: 0, lit: ["slot-3-0"] },
  { name: "three", ply: 0, until: 2 },
  { name: "pair", ply: 2, until: 4 },
  { name: "buy", ply: 4, until: 6 },
  { name: "bonus", ply: 6, lit: ["bonus-0-blue"] },
  { name: "reserve", ply: 6, until: 8 },
  { name: "gold", ply: 8, until: 10 },
  { name: "limit", ply: 30, until: 31 },
  { name: "return", ply: 31, until: 32 },
  { name: "nobles", ply: 51, lit: ["noble-4", "noble-10"] },
  { name: "visit", ply: 51, until: 53 },
  { name: "finish", ply: 59, until: 61 },
  { name: "done", ply: 61, lit: ["points-0"] },
];

/** Played by the classic rules, so that two players have gold to learn about. */
export const GAME = {
  format: "pragt-game",
  version: 1,
  rules: "classic",
  decks: [
    [
      12, 19, 6, 9, 30, 24, 18, 10, 31, 21, 8, 16, 36, 4, 39, 26, 28, 17, 20, 25, 37, 33, 7, 27, 22,
      11, 2, 13, 1, 29, 3, 32, 35, 5, 40,
    ],
    [48, 49, 43, 47, 58, 64, 50, 61, 53, 67],
    [75, 79, 80, 74, 88, 76, 89],
  ],
  nobles: [1, 4, 10],
  moves: [
    "take white blue green",
    "take white blue green",
    "take black black",
    "take blue red black",
    "buy 12",
    "take white blue red",
    "reserve 6",
    "buy 19",
    "buy 6",
    "buy 30",
    "take black black",
    "reserve 75",
    "take blue green black",
    "take blue red black",
    "buy 9",
    "buy 18",
    "take blue red black",
    "take green red black",
    "take blue red black",
    "take white blue black",
    "buy 21",
    "buy 8",
    "buy 49",
    "buy 10",
    "buy 36",
    "take white red black",
    "take white green red",
    "take blue green red",
    "take white blue black",
    "buy 16",
    "take blue red black",
    "return green",
    "reserve 43",
    "buy 31",
    "buy 39",
    "buy 26",
    "buy 48",
    "buy 17",
    "buy 20",
    "buy 25",
    "buy 37",
    "buy 33",
    "buy 4",
    "buy 27",
    "buy 7",
    "buy 22",
    "buy 2",
    "buy 13",
    "buy 11",
    "buy 47",
    "buy 29",
    "buy 80",
    "buy 28",
    "buy 58",
    "buy 32",
    "take white blue red",
    "buy 35",
    "take white blue red",
    "buy 53",
    "buy 88",
    "buy 3",
  ],
};
