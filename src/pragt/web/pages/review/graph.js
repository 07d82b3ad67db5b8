// Each player's chance of winning as a band, move by move. It is also the slider for the board.

/** @import { ReviewPage } from "./review-page.js" */
import { seatEmblem } from "../../art/index.js";
import { nameOf } from "../../board/words.js";
import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { mark, NOTABLE_LUCK, percent, placeWords } from "./marks.js";

/** The seats from the top down. The near one is lowest, as at the table, so up is good for it. @param {ReviewPage} page */
function stacked({ table, board }) {
  return table.seats.map((_, place) => (board.near + 1 + place) % table.seats.length);
}

/** How far down the bands of these seats reach, from 0 to 1. @param {number[]} chances @param {number[]} seats */
function depth(chances, seats) {
  return seats.reduce((sum, seat) => sum + chances[seat], 0);
}

/** @param {ReviewPage} page */
function bands(page) {
  const { review } = page;
  const seats = stacked(page);
  const known = review.moves.map(({ chances }) => chances);
  if (review.chances) known.push(review.chances);
  if (known.length === 1) known.push(known[0]);
  const edge = (/** @type {number} */ count) =>
    known.map((chances, ply) => `${ply},${depth(chances, seats.slice(0, count)).toFixed(3)}`);
  const box = { viewBox: `0 0 ${review.total || 1} 1`, preserveAspectRatio: "none" };
  return svg(
    "svg",
    { ...box, "aria-hidden": "true" },
    ...seats.map((seat, place) => {
      const points = [...edge(place), ...edge(place + 1).reverse()].join(" ");
      return svg("polygon", { points, "data-seat": seat });
    }),
    ...seats.slice(1).map((_, place) => svg("polyline", { points: edge(place + 1).join(" ") })),
  );
}

/** Marks sit on the line between two players, and with more in the mover's band. @param {ReviewPage} page */
function marks(page) {
  const { moves, total } = page.review;
  const seats = stacked(page);
  return moves.map(({ ply, seat, verdict, chances, luck }) => {
    const lucky = luck.some((change) => Math.abs(change) >= 2 * NOTABLE_LUCK);
    if (verdict === "good" && !lucky) return null;
    const middle = depth(chances, seats.slice(0, seats.indexOf(seat))) + chances[seat] / 2;
    const vars = { "--x": ply / total, "--y": seats.length > 2 ? middle : chances[seats[0]] };
    return h("span", { class: "graph-mark", vars }, mark(verdict === "good" ? "luck" : verdict));
  });
}

/** @param {ReviewPage} page */
export function graph(page) {
  const { ply, table, review } = page;
  const chances = page.chancesAt(ply);
  const shares = stacked(page).map((seat) => ({
    seat,
    name: nameOf(table, seat),
    share: chances ? percent(chances[seat]) : "…",
  }));
  const place = placeWords(page);

  /** @param {PointerEvent} event */
  function point(event) {
    const plot = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    else if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    page.go(Math.round(((event.clientX - left) / width) * review.total));
  }

  return h(
    "div",
    { class: "graph", "data-key": "graph" },
    h(
      "ul",
      { class: "graph-legend", "aria-hidden": true },
      shares.map(({ seat, name, share }) =>
        h("li", { "data-seat": seat }, seatEmblem(seat), h("bdi", null, name), h("b", null, share)),
      ),
    ),
    h(
      "div",
      {
        class: ["graph-plot", !review.complete && "growing"],
        role: "slider",
        tabindex: 0,
        "aria-label": t("coach.review.graph"),
        "aria-valuemin": 0,
        "aria-valuemax": review.total,
        "aria-valuenow": ply,
        "aria-valuetext": [place, ...shares.map(({ name, share }) => `${name} ${share}`)].join(
          ", ",
        ),
        onpointerdown: point,
        onpointermove: point,
      },
      bands(page),
      h("span", { class: "graph-cursor", vars: { "--x": ply / (review.total || 1) } }),
      marks(page),
    ),
  );
}
