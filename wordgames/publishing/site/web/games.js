// The games that the browser keeps. Each game has one record, however it was reached. A slot, which
// is a board's place on a page, only remembers which game it last dealt.

import { query } from "./links.js";
import { isOld, load, names, save } from "./storage.js";

/**
 * @typedef {import("./links.js").Recipe} Recipe
 * @typedef {import("./board.js").Move} Move
 *
 * @typedef {object} Saved
 * @property {Recipe} recipe
 * @property {Move[]} moves
 * @property {number} [hints]
 * @property {Move[]} [waiting] moves made before the runtime was there to answer them
 * @property {string | null} [target]
 * @property {{title: string, time: number}} [unfinished] for the list of unfinished games
 */

/** @returns {found is Saved} */
const isSaved = (/** @type {any} */ found) =>
  found?.recipe instanceof Object && Array.isArray(found.moves);

/** @param {Saved | undefined} saved */
export const isBegun = (saved) =>
  Boolean(saved?.moves.length || saved?.waiting?.length || saved?.hints);

/** @param {Recipe} recipe */
export function savedGame(recipe) {
  const found = load(`saved:${query(recipe)}`);
  return isSaved(found) && query(found.recipe) === query(recipe) ? found : undefined;
}

/** @param {Saved} saved */
export function saveGame(saved) {
  if (isBegun(saved) || savedGame(saved.recipe)) save(`saved:${query(saved.recipe)}`, saved);
}

/** The games that were begun and not finished, the latest first. */
export function unfinishedGames() {
  const games = names("saved:").map(load).filter(isSaved);
  const unfinished = [];
  for (const game of games) {
    if (game.unfinished) unfinished.push({ recipe: game.recipe, ...game.unfinished });
  }
  return unfinished.sort((a, b) => b.time - a.time);
}

/**
 * The game that this slot last dealt, unless the page has since given the slot another recipe.
 * @param {string} slot
 * @param {Recipe} opened the page's recipe for the slot
 * @returns {Recipe}
 */
export function gameIn(slot, opened) {
  const found = load(`slot:${slot}`);
  if (found?.opened === query(opened) && found.recipe instanceof Object) return found.recipe;
  return opened;
}

/**
 * @param {string} slot
 * @param {Recipe} opened
 * @param {Recipe} recipe
 */
export function putGameIn(slot, opened, recipe) {
  save(`slot:${slot}`, { opened: query(opened), recipe });
}

/** Bring the records of earlier versions up to date. */
export function migrate() {
  names("slot:").filter(isOld).forEach(moveCluesOutOfSlot);
  copyGamesOutOfSlots();
}

/**
 * In version 2, a maker's clues were kept only in its slot, in place of those that it was opened
 * with. Now they are a move in the maker's record.
 * @param {string} name
 */
function moveCluesOutOfSlot(name) {
  const slot = load(name);
  if (slot?.recipe?.mode !== "maker") return;
  const { clues = "", ...recipe } = slot.recipe;
  const firstClues = new URLSearchParams(slot.opened).get("clues");
  if (firstClues) recipe.clues = firstClues;
  // If another slot has taken that record, this one opens with its own clues, as before.
  if (savedGame(recipe)) return save(name, slot);
  if (clues) saveGame({ recipe, moves: [{ do: "clues", text: clues }] });
  save(name, { opened: slot.opened, recipe });
}

/** Version 1 kept a whole game in each slot. Copy those that have no newer record. */
function copyGamesOutOfSlots() {
  const old = names("game:")
    .map((name) => ({ slot: name.slice("game:".length), found: load(name) }))
    .filter(({ found }) => isSaved(found))
    // Two slots could hold the same game, and then the one that got further is kept.
    .sort((a, b) => b.found.moves.length - a.found.moves.length);
  for (const { slot, found } of old) {
    const { opened, ...saved } = found;
    if (!savedGame(saved.recipe)) saveGame(saved);
    if (!load(`slot:${slot}`)) save(`slot:${slot}`, { opened, recipe: saved.recipe });
  }
}
