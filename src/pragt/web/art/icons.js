// Line icons on a grid of 24, in the colour of the text around them.

import { line, ring } from "./shapes.js";
import { picture } from "./sprite.js";

const DIAL = ring(12, 12, 9);
const SPEAKER = "M3.5 9.5v5H7l4.5 4v-13L7 9.5z";
const EYE = `M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12z${ring(12, 12, 2.8)}`;
const TRAY = "M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3";

/** @type {(x: number, y: number, width: number, height: number) => string} */
const slab = (x, y, width, height) =>
  `M${x + 2} ${y}h${width - 4}q2 0 2 2v${height - 4}q0 2-2 2h${4 - width}q-2 0-2-2v${4 - height}q0-2 2-2z`;

/** @type {(x: number, y: number) => string} */
const dot = (x, y) => ring(x, y, 0.3);

const WAVES = `M2.5 9q9.5-7.5 19 0M6 12.5q6-4.5 12 0M9.2 16q2.8-2 5.6 0${dot(12, 19.3)}`;

const ICONS = {
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: `${ring(5, 12, 0.9)}${ring(12, 12, 0.9)}${ring(19, 12, 0.9)}`,
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9",
  log: "M7 17V6a2 2 0 0 0-4 0v2h4M5 4h11a2 2 0 0 1 2 2v10M7 17v1a2 2 0 0 0 4 0v-2h10v2a2 2 0 0 1-2 2H9M10.5 8.5h4M10.5 12h4",
  rules: "M12 6.5Q8.5 3.5 3 5v13.5q5.5-1.5 9 1.5 3.5-3 9-1.5V5q-5.5-1.5-9 1.5V20",
  "sound-on": `${SPEAKER}M15 9q2.2 3 0 6M18 6q4.8 6 0 12`,
  "sound-off": `${SPEAKER}M15.5 9.5l5 5m0-5-5 5`,
  city: "M3 20h18M5 20V7h5v13M5 7l2.5-4L10 7M10 13h10v7M11.5 13a3.5 4.5 0 0 1 7 0M15 8.5V6",
  same: "M5 9h14M5 15h14",
  close: "M6 6l12 12M18 6 6 18",
  chat: "M6 4.5h12q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5h-6l-4.5 4v-4H6q-2.5 0-2.5-2.5V7q0-2.5 2.5-2.5zM8 9h8M8 12.3h5",
  link: "M9.5 14.5l5-5M10.5 7l2-2a4.6 4.6 0 0 1 6.5 6.5l-2 2M13.5 17l-2 2A4.6 4.6 0 0 1 5 12.5l2-2",
  clock: `${DIAL}M12 7v5l3.5 2`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  chart: "M4 4v16h16M7.5 15l4-5.5 3 3 5-6.5",
  "arrow-left": "M19.5 12h-15m6-6-6 6 6 6",
  "arrow-right": "M4.5 12h15m-6-6 6 6-6 6",
  "arrow-up": "M12 19.5v-15m-6 6 6-6 6 6",
  "arrow-down": "M12 4.5v15m-6-6 6 6 6-6",
  "chevron-left": "M15 5.5 8.5 12l6.5 6.5",
  "chevron-right": "M9 5.5l6.5 6.5L9 18.5",
  "chevron-up": "M5.5 15 12 8.5l6.5 6.5",
  "chevron-down": "M5.5 9l6.5 6.5L18.5 9",
  first: "M6.5 5.5v13M17.5 5.5 11 12l6.5 6.5",
  last: "M17.5 5.5v13M6.5 5.5 13 12l-6.5 6.5",
  play: "M7.5 4.5v15l12-7.5z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  flag: "M5.5 21V4q3.5-1.8 7 .3t7 .2v9.5q-3.5 1.9-7-.2t-7-.3",
  eye: EYE,
  "eye-off": `${EYE}M4.5 20 19.5 4`,
  check: "M4.5 12.5l5 5 10-11",
  crown: "M5 16.5 3 7l5.3 4L12 4.5l3.7 6.5L21 7l-2 9.5zM5.5 20h13",
  star: "M12 3.3l2.7 5.7 6.2.8-4.5 4.3 1.1 6.2-5.5-3-5.5 3 1.1-6.2-4.5-4.3L9.3 9z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  person: `${ring(12, 8, 4)}M4.5 20.5c1-7.5 14-7.5 15 0`,
  people: `${ring(9, 8.5, 3.5)}M2.5 20c1-6.5 12-6.5 13 0M15.5 5.2c4 .8 4 5.8 0 6.6M18 15.3q3 1.2 3.5 4.7`,
  bot: `${slab(5, 8, 14, 12)}M12 8V5.5${ring(12, 4.2, 1.2)}M9.5 12v1.2M14.5 12v1.2M10 16.7h4M2.3 12.5v3M21.7 12.5v3`,
  home: "M3 11.5l9-8 9 8M5.5 9.5V20H10v-5.5h4V20h4.5V9.5",
  settings: `M4 7h8.5M17.5 7H20M4 17h2.5M11.5 17H20${ring(15, 7, 2.5)}${ring(9, 17, 2.5)}`,
  globe: `${DIAL}${ring(12, 12, 4, 9)}M3 12h18`,
  download: `${TRAY}M12 4v11m-4.5-4.5L12 15l4.5-4.5`,
  upload: `${TRAY}M12 15V4M7.5 8.5 12 4l4.5 4.5`,
  copy: `${slab(8.5, 8.5, 12, 12)}M5 15.5q-1.5 0-1.5-2v-8q0-2 2-2h8q2 0 2 1.5`,
  share: `${ring(6, 12, 2.5)}${ring(17.5, 5.5, 2.5)}${ring(17.5, 18.5, 2.5)}M8.3 10.7l7-4M8.3 13.3l7 4`,
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 17v-3h3v3h3v3h-3M14 20h.1M20 14h.1",
  keyboard: `${slab(2.5, 6, 19, 12)}M8 14.5h8${dot(6.5, 10)}${dot(10.2, 10)}${dot(13.8, 10)}${dot(17.5, 10)}`,
  warning: `M12 3.5 21.5 20h-19zM12 10v4${dot(12, 17)}`,
  info: `${DIAL}M12 11.3v5.2${dot(12, 7.8)}`,
  help: `${DIAL}M9.3 9.5c.4-3.4 5.5-3 5.4 0 0 2-2.7 2-2.7 4${dot(12, 16.8)}`,
  lock: `${slab(5, 10.5, 14, 10)}M8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2`,
  card: `${slab(5.5, 3, 13, 18)}M12 8.5l2.8 3.5-2.8 3.5L9.2 12z`,
  cards: `${slab(9, 3.5, 11.5, 15.5)}M6 6.5l-1.5.4Q2.7 7.4 3.2 9.2l3 10.5q.5 1.6 2.3 1.3`,
  reserve: `${slab(5.5, 3, 13, 18)}M9.5 3v9l2.5-2 2.5 2V3`,
  token: `${ring(12, 8, 8, 4)}M4 8v4a8 4 0 0 0 16 0V8M4 12v4a8 4 0 0 0 16 0v-4`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13.5h10L18 7M10.2 11v5.5M13.8 11v5.5",
  branch: `${ring(7, 5.5, 2.2)}${ring(7, 18.5, 2.2)}${ring(17, 7.5, 2.2)}M7 7.7v8.6M17 9.7c0 5-10 2-10 6.6`,
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  refresh: "M19.5 14a7.8 7.8 0 1 1-1.5-7l2 2.3M20 4.3v5h-5",
  send: "M20.5 3.5l-17 7 7 3 3 7zM10.5 13.5l10-10",
  puzzle: "M4 7.5h4.5c-1.5-5.5 6-5.5 4.5 0h4V12c5.5-1.5 5.5 6 0 4.5v4H4v-4c5 1.5 5-6 0-4.5z",
  trophy: "M7 4h10v5.5a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.8 5.2M17 6h3.5q0 5-3.8 5.2M12 14.5V20M8 20h8",
  device: `${slab(6.5, 2.5, 11, 19)}M11 18h2`,
  network: WAVES,
  offline: `${WAVES}M4.5 3.5l15 17`,
  bell: "M4.5 17.5q2-1.5 2-7.5a5.5 5.5 0 0 1 11 0q0 6 2 7.5zM10 20.5h4M12 4.5V3",
};

/** @typedef {keyof typeof ICONS} IconName */

export const ICON_NAMES = /** @type {IconName[]} */ (Object.keys(ICONS));

/** @param {IconName} name */
export function icon(name) {
  const draw = () => line(ICONS[name], "currentColor", 1.8);
  return picture({ kind: "icon", variant: name, box: "0 0 24 24", draw });
}
