// A recipe says which game to deal. Written as text, it is both a link and the name of a game.

/** @typedef {Record<string, string | number | boolean>} Recipe */

/** @param {Recipe} recipe */
export function query(recipe) {
  const parts = new URLSearchParams();
  for (const [key, value] of Object.entries(recipe)) parts.set(key, String(value));
  parts.sort();
  return parts.toString();
}

/** @param {Recipe} recipe */
export const linkTo = (recipe) => new URL(`../play.html#${query(recipe)}`, import.meta.url).href;

/**
 * Read the part of a link after the #. Python checks the keys and the values.
 * @param {string} text
 * @returns {Recipe | string} the recipe, or what is wrong with the link
 */
export function readLink(text) {
  // Mail and chat programs may turn & into &amp;, and more than once.
  const parts = new URLSearchParams(text.replace(/&(amp(;|%3B))+/gi, "&"));
  const twice = [...parts.keys()].find((key) => new Set(parts.getAll(key)).size > 1);
  return twice ? `The link gives two values for ${twice}.` : Object.fromEntries(parts);
}
