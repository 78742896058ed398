// The player's marks on Yinique's clues.
//
// No rule of the game is here: for each clue, Python sends the numbers of hits that agree with its
// reply. A letter in a place is named by the place, from 0, and the letter, as in "0D". Marks are
// those names, each followed by G for a hit or - for a miss: "0DG 1A-".

import { all, button, make } from "./elements.js";

/** @typedef {Map<string, string>} Marks */

export const HIT = "G";
export const MISS = "-";
/** @type {Record<string, string>} */
const MARK_NAMES = { [HIT]: "hit", [MISS]: "miss" };
/** @type {Record<string, string>} */
const VERDICT_SIGNS = { agrees: "✓", disagrees: "✗" };

/** @param {string | undefined} text */
const items = (text) => text?.split(" ").filter(Boolean) ?? [];

/**
 * Turn the letters of the clues into buttons.
 * @param {ParentNode} board as Python drew it
 * @param {import("./steps.js").Thinking} thinking
 */
export function addMarking(board, { agree, making }) {
  const rows = all(board, ".wg-panel:first-child .wg-row").slice(0, agree.length);
  rows.forEach((row, number) => {
    const letters = all(row, ".wg-letter");
    letters.forEach((letter, place) => {
      const tile = button(letter, "mark", `${place}${letter.textContent}`, "wg-tile");
      row.querySelector("kbd")?.replaceWith(tile);
    });
    row.className = "wg-row wg-clue";
    row.role = "group";
    row.dataset.agree = agree[number]?.join(" ");
    if (making) addEditing(row, letters.map((letter) => letter.textContent).join(""));
    else row.append(make("span", { className: "wg-verdict", role: "img" }));
  });
  const summary = make("div", { className: "wg-left wg-unseen", ariaLive: "polite" });
  board.querySelector(".wg-say")?.after(summary);
  if (making) {
    const adding = ["odd", "even"].map((reply) => button(`Add as ${reply}`, "reply", reply));
    const buttons = make("div", { className: "wg-buttons wg-adding" }, ...adding);
    board.querySelector(".wg-entry")?.after(buttons);
  } else all(board, ".wg-buttons").at(-1)?.append(button("Clear marks", "unmark"));
}

/**
 * Let a maker flip this clue's reply, or remove the clue.
 * @param {HTMLElement} row
 * @param {string} word
 */
function addEditing(row, word) {
  const note = row.querySelector(".wg-note");
  const reply = note?.textContent ?? "";
  const other = reply === "odd" ? "even" : "odd";
  const flip = button(reply, "submit", `${word}=${other}`, "wg-note");
  const remove = button("×", "submit", `${word}=`, "wg-remove");
  flip.dataset.note = reply;
  flip.ariaLabel = `Make ${word} ${other}`;
  remove.ariaLabel = `Remove ${word}`;
  note?.replaceWith(flip, remove);
}

/**
 * @param {string | undefined} text
 * @returns {Marks}
 */
const readMarks = (text) => new Map(items(text).map((one) => [one.slice(0, -1), one.slice(-1)]));

/**
 * The marks after a tap on one letter, which goes from unknown to hit to miss and back.
 * @param {string} text
 * @param {string} letter
 */
export function cycled(text, letter) {
  const marks = readMarks(text);
  if (marks.get(letter) === MISS) marks.delete(letter);
  else marks.set(letter, marks.has(letter) ? MISS : HIT);
  return [...marks].map((mark) => mark.join("")).join(" ");
}

/**
 * Show the marks on the clues, whether each clue agrees with them, and what they leave.
 * @param {HTMLElement} root
 * @param {string} text
 * @returns {string} the word that the hits spell, if there is one hit in every place
 */
export function paintMarks(root, text) {
  const marks = readMarks(text);
  const clues = all(root, ".wg-clue");
  const rows = clues.map((clue) => all(clue, ".wg-tile"));
  const places = (rows[0] ?? []).map((_, place) => {
    const marked = (/** @type {string} */ mark) => {
      const tiles = rows.map((row) => row[place]);
      const found = tiles.filter((tile) => marks.get(tile?.dataset.text ?? "") === mark);
      return [...new Set(found.map((tile) => tile?.textContent))];
    };
    return { hits: marked(HIT), misses: marked(MISS) };
  });

  for (const clue of clues) {
    const states = all(clue, ".wg-tile").map((tile, place) => {
      // A place holds one letter, so a hit makes misses of the other letters there.
      const otherwise = places[place]?.hits.length ? "excluded" : "unknown";
      const state = MARK_NAMES[marks.get(tile.dataset.text ?? "") ?? ""] ?? otherwise;
      tile.dataset.state = state;
      tile.ariaLabel = `${tile.textContent} in place ${place + 1}: ${state}`;
      return state;
    });
    paintVerdict(clue, states);
  }

  all(root, ".wg-typing .wg-tile").forEach((tile, place) => {
    const { hits = [], misses = [] } = places[place] ?? {};
    tile.dataset.hits = hits.join("?");
    tile.dataset.misses = hits.length ? "" : misses.join("");
  });
  const said = places.map(({ hits, misses }, place) => {
    if (hits.length > 1) return `Place ${place + 1} cannot be both ${hits.join(" and ")}.`;
    if (hits.length) return `Place ${place + 1} is ${hits[0]}.`;
    return misses.length ? `Place ${place + 1} is not ${misses.join(" or ")}.` : "";
  });
  const summary = root.querySelector(".wg-left");
  const sentences = said.filter(Boolean).join(" ");
  if (summary && summary.textContent !== sentences) summary.textContent = sentences;
  const whole = places.every(({ hits }) => hits.length === 1);
  return whole ? places.map(({ hits }) => hits[0]).join("") : "";
}

/**
 * @param {HTMLElement} clue
 * @param {string[]} states of its letters
 */
function paintVerdict(clue, states) {
  const fewest = states.filter((state) => state === "hit").length;
  const most = fewest + states.filter((state) => state === "unknown").length;
  const possible = items(clue.dataset.agree).some((hits) => fewest <= +hits && +hits <= most);
  let verdict = "open";
  if (!possible) verdict = "disagrees";
  else if (fewest === most) verdict = "agrees";
  for (const sign of all(clue, ".wg-verdict")) {
    sign.dataset.verdict = verdict;
    sign.textContent = VERDICT_SIGNS[verdict] ?? "";
    sign.title = verdict === "open" ? "" : `This clue ${verdict} with the marks`;
    sign.ariaLabel = sign.title;
  }
}

/**
 * Move the focus from one letter of the clues to its neighbour, if this is an arrow key.
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
export function moveByArrow(root, event) {
  const tiles = all(root, ".wg-clue button.wg-tile");
  const width = tiles.length / all(root, ".wg-clue").length;
  const offsets = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  const by = new Map(Object.entries(offsets)).get(event.key);
  const from = tiles.findIndex((tile) => tile === event.target);
  const entering = event.key === "ArrowUp" && event.target instanceof HTMLInputElement;
  if (!by || !tiles.length || (from < 0 && !entering)) return;
  event.preventDefault();
  tiles[(entering ? tiles.length : from) + by]?.focus();
}
