// The state of the analysis board: a study, the position on the board, and the search of it.

/** @import { Step, StudyPosition } from "../../lib/schema.js" */
/** @import { Study } from "./studies.js" */
import { Board } from "../../board/board.js";
import { t } from "../../lib/i18n.js";
import { redrawDialogs } from "../../shell/dialog.js";
import { announce, guarded, messageOf, toast } from "../../shell/notices.js";
import { bar, handleKey, stepButtons } from "./controls.js";
import { linesPanel } from "./lines.js";
import { movesPanel, placeWords, revealCurrent } from "./moves.js";
import { askForCard } from "./pickers.js";
import { positionOf } from "./positions.js";
import { Search } from "./search.js";
import { findStudy, keepStudy, pathOf, shelf } from "./studies.js";
import { attach, childrenOf, endOf, nodeAt, pathTo, promote, prune, ROOT } from "./tree.js";

export class AnalysisPage {
  /** The node last asked for. `study.at` follows when its position has come. */
  wanted;
  /** The words of the turn whose reasons are open. */
  explained = "";
  /** The end of the line that the arrows go along. */
  #end;
  /** @type {Map<number, StudyPosition>} */
  #positions = new Map();
  #warnedOfStorage = false;

  /** @param {Study} study @param {StudyPosition} position At `study.at`. @param {AbortSignal} signal */
  constructor(study, position, signal) {
    this.study = study;
    this.position = position;
    this.signal = signal;
    this.wanted = study.at;
    this.#end = endOf(study, study.at);
    this.#positions.set(study.at, position);
    this.search = new Search(study.names, signal, () => this.redraw());
    /** @type {Board} */
    this.board = new Board(this.#table(), {
      signal,
      play: (moves) => this.#play(moves),
      explain: async (check) => (await positionOf(study, study.at, { check })).refusal ?? "",
      bar: () => bar(this),
      aside: () => [linesPanel(this), movesPanel(this), stepButtons(this)],
      nameUnseen: (level) => this.#nameUnseen(level),
      assumed: () => this.position.assumed,
    });
    this.board.element.classList.add("analysis");
    document.addEventListener("keydown", (event) => handleKey(this, event), { signal });
    addEventListener("storage", () => this.#takeOtherTabsMoves(), { signal });
    this.#settle();
  }

  /** The ids along the line that the arrows follow, from the start to its end. */
  get line() {
    return [ROOT, ...pathTo(this.study, this.#end).map(({ id }) => id)];
  }

  /** The link to the position on the board. */
  get path() {
    return pathOf(this.position.text, this.position.assumed);
  }

  /** In a quick run of calls, the board goes to the latest. @param {number | undefined} id */
  async go(id) {
    if (id === undefined) return;
    this.wanted = id;
    if (!this.line.includes(id)) this.#end = endOf(this.study, id);
    try {
      const position = this.#positions.get(id) ?? (await positionOf(this.study, id));
      this.#positions.set(id, position);
      if (this.wanted === id && !this.signal.aborted) this.#show(id, position);
    } catch (error) {
      if (this.wanted !== id) return;
      this.wanted = this.study.at;
      toast(messageOf(error), "problem");
    }
  }

  playTurn = guarded((/** @type {string[]} */ moves) => this.#play(moves));

  /** Adds a whole line, for the arrows to go along. */
  layOut = guarded(async (/** @type {string[]} */ moves) => {
    const from = this.study.at;
    const end = await this.#extend(moves, false);
    if (end === undefined) return;
    this.#end = end;
    await this.go(this.line[this.line.indexOf(from) + 1]);
  });

  /** Says again which card the move on the board drew. The later moves stay. */
  changeDrawn = guarded(async () => {
    const { study, position } = this;
    const node = nodeAt(study, study.at);
    if (!node?.entry) return;
    const drawn = await askForCard(node.entry, [...position.free, node.step.drawn ?? 0]);
    if (drawn === undefined) return;
    const step = { ...node.step, drawn };
    this.#positions = new Map([[node.id, await positionOf(study, node.parent, { more: [step] })]]);
    node.step = step;
    await this.go(node.id);
  });

  deleteMove = guarded(async () => {
    const { study } = this;
    const { at } = study;
    await this.go(nodeAt(study, at)?.parent);
    if (study.at === at) return;
    prune(study, at);
    this.#positions = new Map([[study.at, this.position]]);
    this.#end = endOf(study, study.at);
    this.#settle();
  });

  makeMainLine() {
    promote(this.study, this.#end);
    this.#settle();
  }

  /** @param {boolean} following */
  setFollowing(following) {
    this.study.following = following;
    toast(t(following ? "analysis.follow.on" : "analysis.follow.off"));
    this.#settle();
  }

  /** @param {boolean} searching */
  setSearching(searching) {
    shelf.write({ searching });
    this.search.turn(searching);
  }

  /** The best turn is pointed out on the board, or the one that is being explained. */
  redraw() {
    const lines = this.search.found?.lines ?? [];
    const explained = lines.find(({ text }) => text === this.explained);
    this.board.named = explained?.cards ?? [];
    this.board.suggest((explained ?? lines[0])?.accounts ?? []);
    redrawDialogs();
  }

  /** @param {string[]} moves */
  async #play(moves) {
    const { study } = this;
    const id = await this.#extend(moves, study.following);
    if (id !== undefined && study.following) promote(study, id);
    await this.go(id);
  }

  /**
   * Makes moves from the position on the board, along the lines that already have them.
   * @param {string[]} moves
   * @param {boolean} asking Whether to ask which card turns up. They are then a single turn.
   * @returns {Promise<number | undefined>} The last one's node, unless the question was dismissed.
   */
  async #extend(moves, asking) {
    const { study, position } = this;
    let parent = study.at;
    /** @type {Step[]} */
    const more = [];
    for (const move of moves) {
      const known = !more.length && childrenOf(study, parent).find((one) => one.step.move === move);
      if (known) parent = known.id;
      else more.push({ move });
    }
    if (!more.length) return parent;
    const dealt = await positionOf(study, parent, { more });
    // With a trading post, a bought card is replaced only after the extra gem.
    const draw = dealt.steps.slice(-more.length).findIndex((step) => "drawn" in step);
    if (!asking || draw < 0) return this.#add(parent, more.length, dealt);
    if (this.signal.aborted) return;
    more[draw].drawn = await askForCard(dealt.table.log.slice(-more.length)[draw], position.free);
    if (more[draw].drawn === undefined) return;
    return this.#add(parent, more.length, await positionOf(study, parent, { more }));
  }

  /** @param {number} parent @param {number} count Of new steps. @param {StudyPosition} position */
  #add(parent, count, position) {
    const id = attach(this.study, parent, position.steps.slice(-count), position.table.log);
    this.#positions.set(id, position);
    return id;
  }

  /** A card that nobody saw must be named before it can be bought. */
  #nameUnseen = guarded(async (/** @type {number} */ level) => {
    const { study, position } = this;
    const { at } = study;
    const shown = await askForCard({ level, source: "hand" }, position.free);
    if (!shown) return;
    const known = childrenOf(study, at).find(({ step }) => step.shown === shown);
    const id = known?.id ?? this.#add(at, 1, await positionOf(study, at, { more: [{ shown }] }));
    if (study.following) promote(study, id);
    await this.go(id);
    this.board.select({ kind: "card", card: shown }, true);
  });

  /** No seat is "you", and the node stands for the revision. */
  #table() {
    return { ...this.position.table, yours: [], revision: this.study.at };
  }

  /** @param {number} id @param {StudyPosition} position */
  #show(id, position) {
    const stepped = nodeAt(this.study, id)?.parent === this.study.at;
    this.study.at = id;
    this.position = position;
    this.explained = "";
    this.search.watch(null);
    this.board.cancel();
    this.board.show(this.#table());
    if (!stepped) announce(placeWords(this));
    this.#settle();
  }

  /** Brings the search, the page, the storage and the address in line with the study. */
  #settle() {
    const { study, position } = this;
    this.search.watch(position.table.view.turn === null ? null : position.text);
    this.redraw();
    revealCurrent(this.board.element);
    if (!keepStudy(study) && !this.#warnedOfStorage) {
      this.#warnedOfStorage = true;
      toast(t("analysis.not_kept"), "problem");
    }
    try {
      history.replaceState({ study: study.seed }, "", this.path);
    } catch {
      // Safari limits how often the address may change.
    }
  }

  /** Or else this tab's next move would write over them. */
  #takeOtherTabsMoves() {
    const { study } = this;
    const other = findStudy(study.seed);
    if (!other || JSON.stringify(other.nodes) === JSON.stringify(study.nodes)) return;
    Object.assign(study, { nodes: other.nodes, following: other.following });
    this.#positions.clear();
    this.#end = endOf(study, other.at);
    this.go(other.at);
  }
}
