// One live board on a page: it loads the runtime, and keeps its game.

import { Board } from "./board.js";
import { prepared } from "./days.js";
import { make } from "./elements.js";
import { savedGame, saveGame } from "./games.js";
import { linkTo, query } from "./links.js";
import { record, rename, summary } from "./results.js";
import { runtime } from "./runtime.js";

/**
 * @typedef {import("./board.js").Move} Move
 * @typedef {import("./games.js").Saved} Saved
 * @typedef {import("./links.js").Recipe} Recipe
 * @typedef {import("./runtime.js").Answer} Answer
 * @typedef {import("./runtime.js").Ask} Ask
 */

const EARLY = "You can begin. Guesses are answered when this is done.";
const RETURNING = "Your earlier moves will be back in a moment.";

let boards = 0;

/** @param {string} text */
export const problem = (text) => make("p", { className: "wg-problem", role: "alert" }, text);

/**
 * Show progress until the runtime is there; after a failure, until it has been tried again.
 * @param {HTMLElement} place
 * @param {string} note for a player who has a board already. It floats in view, with the progress.
 */
async function loaded(place, note) {
  for (;;) {
    const bar = make("progress", { ariaLabel: "Loading", value: 0 });
    const said = make("span", {}, "Loading the games…");
    const className = note ? "wg-loading wg-floating" : "wg-loading";
    place.replaceChildren(make("div", { className }, said, bar, note));
    try {
      return await runtime((bytes, total) => {
        const megabytes = (/** @type {number} */ count) => (count / 1e6).toFixed(1);
        said.textContent = `Loading the games, once: ${megabytes(bytes)} of ${megabytes(total)} MB`;
        bar.value = bytes / total;
        if (bytes === total) said.textContent = "Starting the games…";
      });
    } catch (error) {
      const retry = make("button", { className: "wg-action" }, "Try again");
      place.replaceChildren(problem(error instanceof Error ? error.message : String(error)), retry);
      await new Promise((resolve) => {
        retry.onclick = resolve;
        addEventListener("online", resolve, { once: true });
        addEventListener("wg-retry", resolve, { once: true });
      });
      dispatchEvent(new Event("wg-retry")); // the other boards that wait need not be asked too
    }
  }
}

/**
 * The browser's record of a game is the truth, and other tabs may add to it at any time. So a board
 * saves only what follows from the record that it last read, and otherwise reads it again.
 */
export class LiveBoard {
  /**
   * @param {HTMLElement} place
   * @param {Recipe} recipe
   * @param {(recipe: Recipe) => void} onDeal told of each new game that the board deals
   */
  constructor(place, recipe, onDeal) {
    this.place = place;
    this.recipe = recipe;
    this.onDeal = onDeal;
    this.number = boards++;
    /** @type {Board | undefined} */
    this.view = undefined;
    /** @type {Ask | undefined} */
    this.ask = undefined;
    this.lastRead = "";
    /** @type {Move[]} */
    this.pending = [];
    this.work = Promise.resolve(); // requests run one after another
    this.holder = make("div", {});
    this.notice = make("div", { className: "wg-runtime" });
    this.results = make("div", { className: "wg-results" });
    place.replaceChildren(this.notice, this.holder, this.results);
    for (const event of ["storage", "pageshow", "focus", "wg-shown"]) {
      addEventListener(event, () => this.catchUp());
    }
  }

  /**
   * Show the board as soon as possible, and then bring it to life.
   * @param {(view: Board) => void} onShow told when the board first appears
   * @param {Saved} [position] where to begin, whatever the browser has kept of this game
   */
  async start(onShow, position) {
    const early = position ? undefined : await prepared(this.recipe);
    let note = "";
    if (early) {
      const saved = savedGame(this.recipe);
      const waiting = saved?.waiting ?? [];
      const isMarks = (/** @type {Move} */ move) => move?.do === "marks";
      const marks = [...(saved?.moves ?? []), ...waiting].findLast(isMarks)?.text;
      const unanswered = waiting.filter((move) => !isMarks(move));
      onShow(this.draw({ ...early, marks }, unanswered));
      note = saved?.moves.length ? RETURNING : EARLY;
    }
    dispatchEvent(new Event("wg-loading"));
    this.ask = await loaded(this.notice, note);
    if (position) await this.goTo(position);
    else await this.enqueue(async () => this.show(await this.open()));
    if (!early && this.view) onShow(this.view);
  }

  /**
   * Set the board to this position, which becomes the record of its game.
   * @param {Saved} position
   */
  goTo(position) {
    return this.enqueue(async () => {
      const answer = await this.request({ recipe: position.recipe, saved: position });
      if (!answer.problem) {
        this.turnTo(answer.saved.recipe);
        this.keep(answer);
      }
      this.show(answer);
    });
  }

  /** @param {() => Promise<void>} job */
  enqueue(job) {
    this.work = this.work.then(job).catch(reportError);
    return this.work;
  }

  /** Whether the record has changed since this board last read or wrote it. */
  get stale() {
    const saved = savedGame(this.recipe);
    return saved !== undefined && JSON.stringify(saved) !== this.lastRead;
  }

  catchUp() {
    if (!this.ask || !this.view || !this.place.isConnected) return;
    this.enqueue(async () => {
      if (this.stale) this.show(await this.open());
    });
  }

  /** @param {Move} move */
  send(move) {
    if (!this.ask) {
      const saved = savedGame(this.recipe) ?? { recipe: this.recipe, moves: [] };
      saveGame({ ...saved, waiting: [...(saved.waiting ?? []), move] });
      return;
    }
    this.pending.push(move);
    this.enqueue(async () => {
      const answer = await this.perform(move);
      this.pending.shift();
      this.show(answer);
    });
  }

  /** @param {object} request */
  request(request) {
    return /** @type {Ask} */ (this.ask)({ board: this.number, ...request });
  }

  /**
   * Open the game as its record has it.
   * @returns {Promise<Answer>}
   */
  async open() {
    const { recipe } = this;
    const saved = savedGame(recipe);
    this.lastRead = JSON.stringify(saved);
    const answer = await this.request({ recipe, saved });
    if (answer.problem) return answer;
    // Python fills in a missing seed, and leaves out settings that change nothing.
    if (this.turnTo(answer.saved.recipe)) {
      rename(query(recipe), query(this.recipe));
      if (saved) saveGame({ ...saved, unfinished: undefined }); // or it would be listed twice
    }
    if (this.stale) return this.open();
    if (saved?.waiting || !savedGame(this.recipe)) this.keep(answer);
    return answer;
  }

  /**
   * @param {Move} move
   * @returns {Promise<Answer>}
   */
  async perform(move) {
    if (this.stale) {
      const current = await this.open();
      // A guess adds to the newer play. Undo, Give up or marks, chosen unseen, could spoil it.
      if (move.do !== "submit") return current;
    }
    const answer = await this.request({ move });
    if (answer.problem) return answer;
    const isAnotherGame = this.turnTo(answer.saved.recipe);
    if (this.stale && !isAnotherGame) return this.perform(move); // another tab moved meanwhile
    if (this.stale && answer.series) return this.open(); // this game has been begun before
    if (move.do !== "study") this.keep(answer);
    return answer;
  }

  /**
   * Make this the board's game, and return whether that is a change.
   * @param {Recipe} recipe
   */
  turnTo(recipe) {
    if (query(recipe) === query(this.recipe)) return false;
    this.recipe = recipe;
    this.onDeal(recipe);
    return true;
  }

  /** @param {Answer} answer */
  keep({ saved, series, result, over }) {
    const goesOn = series && !result && !over;
    const unfinished = goesOn ? { title: series.title, time: Date.now() } : undefined;
    saveGame({ ...saved, unfinished });
    this.lastRead = JSON.stringify(savedGame(this.recipe));
  }

  /**
   * @param {import("./board.js").State} state
   * @param {Move[]} pending
   */
  draw(state, pending = this.pending) {
    this.view ??= new Board(this.holder, (move) => this.send(move));
    this.view.linkTo = linkTo;
    this.view.loading = !this.ask;
    this.view.show(state, pending);
    return this.view;
  }

  /** @param {Answer} answer */
  show(answer) {
    if (answer.problem) {
      const start = this.view ? "" : "This game cannot be opened. ";
      this.notice.replaceChildren(problem(start + answer.problem));
      this.view?.awaitOnly(this.pending);
      return;
    }
    const { series, result } = answer;
    if (series && result) {
      record({ name: series.name, game: query(this.recipe), day: series.day, ...result });
    }
    this.notice.replaceChildren();
    this.results.replaceChildren(...(series ? summary(series) : []));
    this.draw(answer);
  }
}
