// What the browser keeps: games in progress, and results. Play goes on whatever is wrong with it.

const VERSION = 3;
const PREFIX = "wordgames:";

/** @type {Map<string, unknown>} */
const unsaved = new Map(); // what the browser would not take lasts as long as the page

/**
 * @param {string} name
 * @returns {{version?: unknown, value?: unknown} | undefined} undefined if it is damaged
 */
function stored(name) {
  try {
    const found = JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    return found instanceof Object && !Array.isArray(found) ? found : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {any}
 */
export function load(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  const found = stored(name);
  if (typeof found?.version !== "number" || found.version > VERSION) return undefined;
  return found.value;
}

/**
 * Whether an earlier version wrote this record.
 * @param {string} name
 */
export const isOld = (name) => Number(stored(name)?.version) < VERSION;

/**
 * The names of the records that begin with `start`.
 * @param {string} start
 */
export function names(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // blocked
  }
}

/**
 * A later version's record is left alone, and a damaged one is set aside before it is replaced.
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  unsaved.set(name, value);
  const found = stored(name);
  if (typeof found?.version === "number" && found.version > VERSION) return;
  try {
    const key = PREFIX + name;
    if (!found) localStorage.setItem(`${key}:damaged`, localStorage.getItem(key) ?? "");
    localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(name);
  } catch {
    // blocked or full
  }
}

/** Whether all that was saved will outlast the page. */
export const lasting = () => unsaved.size === 0;
