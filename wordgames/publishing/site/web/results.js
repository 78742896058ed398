// Streaks and the spread of results, worked out from a list of finished games.

import { today } from "./days.js";
import { make } from "./elements.js";
import { lasting, load, save } from "./storage.js";

/**
 * @typedef {import("./runtime.js").Series} Series
 * @typedef {{name: string, game: string, day: string | null, won: boolean, score: number}} Result
 */

const DAY_MS = 86_400_000;

/** @returns {Result[]} */
function results() {
  const found = load("results");
  if (!Array.isArray(found)) return [];
  return found.filter((one) => typeof one?.name === "string" && Number.isFinite(one.score));
}

/**
 * A game counts once, as it first ended.
 * @param {Result} result
 */
export function record(result) {
  const earlier = results();
  if (!earlier.some(({ game }) => game === result.game)) save("results", [...earlier, result]);
}

/**
 * File a result under the game's usual name. Earlier versions had other names for some games.
 * @param {string} old
 * @param {string} game
 */
export function rename(old, game) {
  const all = results();
  if (all.some((one) => one.game === old) && !all.some((one) => one.game === game)) {
    save("results", all.map((one) => (one.game === old ? { ...one, game } : one)));
  }
}

/**
 * Wins in a row; for a daily game, on days in a row up to today or yesterday.
 * @param {Result[]} played
 * @param {boolean} daily
 */
function streaks(played, daily) {
  const number = (/** @type {string | null} */ day) => Date.parse(day ?? "") / DAY_MS;
  if (daily) played = [...played].sort((a, b) => number(a.day) - number(b.day));
  let streak = 0;
  let best = 0;
  let last = NaN;
  for (const { won, day } of played) {
    if (number(day) === last) continue; // a link can deal the day's game with other settings
    if (daily && number(day) > last + 1) streak = 0;
    streak = won ? streak + 1 : 0;
    best = Math.max(best, streak);
    last = number(day);
  }
  if (daily && number(today()) > last + 1) streak = 0;
  return { streak, best };
}

/** @param {Series} series */
export function summary({ name, unit, day }) {
  if (day && day > today()) return [make("p", {}, `This game does not count until ${day}.`)];
  const played = results().filter((one) => one.name === name && (one.day ?? "") <= today());
  if (!played.length) return [];
  const scores = played.filter(({ won }) => won).map(({ score }) => score);
  const { streak, best } = streaks(played, day !== null);
  const figures = { Played: played.length, Won: scores.length, Streak: streak, Best: best };
  const list = Object.entries(figures).map(([label, figure]) =>
    make("div", {}, make("b", {}, String(figure)), " ", label),
  );
  const spread = [...new Set(scores)].sort((a, b) => a - b).map((score) => {
    const count = scores.filter((other) => other === score).length;
    const bar = make("meter", { max: scores.length, value: count, ariaHidden: "true" });
    return make("div", {}, make("span", {}, String(score)), bar, make("span", {}, String(count)));
  });
  const parts = [make("b", {}, name), make("div", { className: "wg-figures" }, ...list)];
  if (spread.length) {
    parts.push(make("div", { className: "wg-spread" }, `Wins by ${unit}`, ...spread));
  }
  if (!lasting()) parts.push(make("p", {}, "This browser is not keeping results past this visit."));
  return parts;
}
