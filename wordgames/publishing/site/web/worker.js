// Runs the Python package under Pyodide, away from the page's thread.

/** @typedef {Record<string, {path: string, size: number}>} Manifest each file, by its name */

const CACHE = "wordgames-runtime"; // offline.js clears out the files of earlier builds
const REPORT_EVERY_MS = 300;
const download = fetch.bind(globalThis);
/** @type {unknown[]} */
const writes = []; // to the cache, which go on while Python starts

/** The browser's own store of files, if it allows one. */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} arrived
 */
async function read(response, arrived) {
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(`${response.url}: status ${response.status}`);
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    arrived(part.value.length);
  }
  return new Blob(parts);
}

/**
 * Each file by its name. Its path changes with its contents, so a kept file is never stale.
 * @param {Manifest} manifest
 */
async function fetchAll(manifest) {
  const cache = await openCache();
  const total = Object.values(manifest).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  let reported = 0;
  /** @param {number} bytes */
  function arrived(bytes) {
    loaded += bytes;
    // Drawing the progress after every piece would slow a fast download.
    if (loaded < total && performance.now() < reported + REPORT_EVERY_MS) return;
    reported = performance.now();
    postMessage({ loaded, total });
  }
  const files = Object.entries(manifest).map(async ([name, { path, size }]) => {
    const address = new URL(path, import.meta.url).href;
    const kept = await cache?.match(address).catch(() => undefined);
    const file = await read(kept ?? (await download(address)), arrived);
    if (file.size !== size) {
      await cache?.delete(address);
      throw new Error(`${name} arrived damaged`);
    }
    if (!kept) writes.push(cache?.put(address, new Response(file)).catch(() => undefined));
    return /** @type {const} */ ([name, file]);
  });
  return new Map(await Promise.all(files));
}

async function downloadRuntime() {
  const response = await download(new URL("runtime.json", import.meta.url), { cache: "no-cache" });
  const listing = await read(response, () => {});
  return fetchAll(JSON.parse(await listing.text()));
}

/**
 * Start Python, and return its function that answers a request.
 * @param {Map<string, Blob>} files
 */
async function start(files) {
  const file = (/** @type {string} */ name) => files.get(name) ?? new Blob();

  // Pyodide is given the files that are here already, with types that do not depend on the host.
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/plain";
    return new Response(file(name), { headers: { "Content-Type": type } });
  };
  const script = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([file(name)], { type: "text/javascript" })));
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await script("pyodide.mjs");
  const createPyodideModule = (await script("pyodide.asm.mjs")).default;
  const indexURL = new URL(".", import.meta.url).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  for (const name of ["numpy.zip", "wordgames.zip"]) {
    pyodide.unpackArchive(await file(name).arrayBuffer(), "zip", { extractDir: "/packages" });
  }
  files.clear();
  return pyodide.runPython(`
    import gc, sys
    gc.disable()  # imports make many objects and little garbage
    sys.path.insert(0, "/packages")
    from wordgames.playing.views.boards.hosting import Host
    gc.freeze()
    gc.enable()
    Host().answer
  `);
}

async function serve() {
  let stage = "download";
  try {
    const runtime = await downloadRuntime();
    stage = "start";
    const answer = await start(runtime);
    onmessage = ({ data }) => {
      try {
        postMessage({ answer: JSON.parse(answer(JSON.stringify(data))) });
      } catch (error) {
        console.error(error);
        postMessage({ answer: { problem: String(error).trim().split("\n").at(-1) } });
      }
    };
    await Promise.all(writes);
    postMessage({ ready: true });
  } catch (error) {
    console.error(error);
    postMessage({ failed: stage });
  }
}

serve();
