// A deduction on the board: one step at a time, pointing at the rows and letters that it uses.

import { all, button, make } from "./elements.js";
import { HIT, MISS } from "./marks.js";

/**
 * @typedef {object} Step as in wordgames/puzzles/steps.py
 * @property {string} text
 * @property {number[]} rows
 * @property {[number, number][]} cells
 * @property {(boolean | null)[][]} marks
 * @property {boolean} supposed
 *
 * @typedef {object} Thinking what a Yinique board has beyond its HTML
 * @property {number[][]} agree for each clue, the numbers of hits that agree with its reply
 * @property {number | null} broken the clue that a wrong answer has just broken
 * @property {Step[]} steps those that the player may see
 * @property {number} first the step to show first
 * @property {boolean} over whether the game has ended
 * @property {boolean} making whether the player is making a puzzle
 */

const LESSON_SEEN = "wordgames-lesson-seen";
const LESSON_CLUES = [["BAT", "miss", "even"], ["HAT", "miss", "even"], ["CAT", "hit", "odd"]];
const LESSON_TEXT =
  "These clues differ only in the first letter. BAT and HAT get the same reply, and the word " +
  "cannot start with both B and H, so both miss. CAT gets the other reply, so C is a hit.";
const HOW_TO_MARK = "Tap a clue's letter once for a hit ✓, twice for a miss ×, and again to clear.";

export class Stepper {
  constructor() {
    /** @type {Thinking | undefined} */
    this.thinking = undefined;
    this.current = 0;
    this.showsAll = false;
    this.showsMarks = true; // the deduction's, in place of the player's
  }

  /**
   * Add the steps to a board. The reader keeps their place, unless the steps have changed.
   * @param {ParentNode} board as Python drew it
   * @param {Thinking | undefined} thinking
   * @param {boolean} keepsMarks whether the player has marks, and has not just asked for a hint
   */
  draw(board, thinking, keepsMarks) {
    const changed = JSON.stringify(thinking?.steps) !== JSON.stringify(this.thinking?.steps);
    this.thinking = structuredClone(thinking);
    if (!thinking) return;
    if (changed) {
      this.current = thinking.first;
      this.showsAll = thinking.making;
      this.showsMarks = thinking.over || thinking.making || !keepsMarks;
    }
    const place = make("div", { className: "wg-deduction" });
    board.querySelector(".wg-say")?.after(place);
    if (!thinking.steps.length) return;
    const lines = thinking.steps.map(({ text, supposed }, number) => {
      const line = make("li", { className: supposed ? "wg-step wg-supposed" : "wg-step" }, text);
      line.dataset.number = String(number);
      return line;
    });
    const controls = make(
      "div",
      { className: "wg-stepping", hidden: lines.length === 1 },
      button("Back", "step", "-1"),
      make("span", { className: "wg-count" }),
      button("Next", "step", "1"),
      button("All steps", "all_steps"),
    );
    const list = make("ol", { ariaLive: "polite" }, ...lines);
    place.append(make("div", { className: "wg-steps" }, controls, list));
  }

  /** @param {number} number */
  goTo(number) {
    if (!this.thinking?.steps[number]) return;
    this.current = number;
    this.showsMarks = true;
    this.thinking.broken = null;
  }

  /**
   * Show the current step, and point at what it uses, or else at a wrong answer's broken clue.
   * @param {HTMLElement} root
   * @returns {string | undefined} the marks after this step, if they are to hide the player's
   */
  paint(root) {
    if (!this.thinking) return undefined;
    const { steps, broken, over, making } = this.thinking;
    const step = steps[this.current];
    root.classList.toggle("wg-all-steps", this.showsAll);
    root.querySelector("[data-do=all_steps]")?.setAttribute("aria-pressed", String(this.showsAll));
    root.querySelector(".wg-count")?.replaceChildren(`Step ${this.current + 1} of ${steps.length}`);
    all(root, ".wg-step").forEach((line, number) => {
      line.ariaCurrent = number === this.current ? "step" : null;
    });
    for (const control of all(root, "[data-do=step]")) {
      control.ariaDisabled = String(!steps[this.current + Number(control.dataset.text)]);
    }
    const { rows, cells } = broken === null && step ? step : { rows: [broken], cells: [] };
    const known = all(root, ".wg-clue").flatMap((clue, row) => {
      clue.classList.toggle("wg-used", rows.includes(row));
      return all(clue, ".wg-tile").map((tile, place) => {
        tile.classList.toggle("wg-pointed", cells.some(([r, p]) => r === row && p === place));
        const hit = step?.marks[row]?.[place] ?? null;
        if (hit === null) return "";
        return tile.dataset.text + (hit ? HIT : MISS);
      });
    });
    // A hint leaves the player's own marks in view, unless it supposes something.
    const replaces = this.showsMarks && step && (over || making || step.supposed);
    return replaces ? known.join(" ") : undefined;
  }
}

/**
 * Whether this browser has met the worked example before.
 * @param {boolean} now whether it has just done so
 */
export function lessonSeen(now) {
  try {
    if (now) localStorage.setItem(LESSON_SEEN, "yes");
    return localStorage.getItem(LESSON_SEEN) !== null;
  } catch {
    return false; // storage is blocked
  }
}

/**
 * A short worked example.
 * @param {boolean} open
 */
export function lesson(open) {
  const rows = LESSON_CLUES.map(([word = "", state, reply = ""]) => {
    const tiles = [...word].map((letter) => make("span", { className: "wg-tile" }, letter));
    const note = make("span", { className: "wg-note" }, reply);
    if (tiles[0]) tiles[0].dataset.state = state;
    note.dataset.note = reply;
    const label = { role: "img", ariaLabel: `${word}: ${reply}` };
    return make("div", { className: "wg-row", ...label }, ...tiles, note);
  });
  return make(
    "details",
    { className: "wg-lesson", open },
    make("summary", {}, "How to start: an example"),
    make("div", { className: "wg-sample" }, ...rows),
    make("p", {}, LESSON_TEXT),
    make("p", {}, HOW_TO_MARK),
  );
}
