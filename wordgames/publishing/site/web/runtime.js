// The page's end of the worker. It is started when the first board needs it, and shared by all.

/**
 * @typedef {{name: string, unit: string, day: string | null, title: string}} Series
 * @typedef {object} Outcome
 * @property {import("./games.js").Saved} saved
 * @property {Series} [series] what the game's results are filed under; an assistant has none
 * @property {{won: boolean, score: number} | null} [result]
 * @property {boolean} [over] whether the game has ended, with a result or without
 * @property {string} [problem] why the game could not be opened or the move made
 *
 * @typedef {import("./board.js").State & Outcome} Answer
 * @typedef {(request: object) => Promise<Answer>} Ask
 * @typedef {(loaded: number, total: number) => void} Progress
 */

const STALLED_MS = 90_000;
const NO_DOWNLOAD = "The games could not be loaded. Check your connection, and try again.";
const NO_START = "The games could not start. This browser may be too old, or short of memory.";

/** @type {Promise<Ask> | undefined} */
let started;
/** @type {Set<Progress>} */
const watchers = new Set();

/** @returns {Promise<Ask>} */
function start() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {((answer: Answer) => void)[]} */
    const waiting = []; // the worker answers in order
    let timer = 0;
    const fail = (/** @type {string} */ message) => {
      clearTimeout(timer);
      worker.terminate();
      reject(new Error(message));
    };
    const watch = () => {
      timer = setTimeout(() => fail(NO_DOWNLOAD), STALLED_MS);
    };
    /** @type {Ask} */
    const ask = (request) =>
      new Promise((answered) => {
        waiting.push(answered);
        worker.postMessage(request);
      });
    watch();
    worker.onerror = (event) => fail(event.message ? NO_START : NO_DOWNLOAD);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.answer) waiting.shift()?.(data.answer);
      else if (data.ready) resolve(ask);
      else if (data.failed) fail(data.failed === "download" ? NO_DOWNLOAD : NO_START);
      else {
        if (data.loaded < data.total) watch(); // starting may take a slow phone any time
        for (const watcher of watchers) watcher(data.loaded, data.total);
      }
    };
  });
}

/**
 * After a failure, the next call tries afresh.
 * @param {Progress} progress
 */
export async function runtime(progress) {
  watchers.add(progress);
  started ??= start().catch((error) => {
    started = undefined;
    throw error;
  });
  try {
    return await started;
  } finally {
    watchers.delete(progress);
  }
}
