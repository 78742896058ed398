// The service worker, which keeps a copy of the Play page for use with no network. A new build's
// worker takes over only when its copy is whole, so a visitor always has one that works.

// The site's build fills this in.
const BUILD = { name: "", files: [""], runtime: [""] };
const PATIENCE_MS = 4000;
const RUNTIME_CACHE = "wordgames-runtime"; // which worker.js fills as it starts Python

const worker = /** @type {any} */ (self);
const SCOPE = worker.registration.scope; // a host may have several of these sites
const PREFIX = `wordgames ${SCOPE} `;
const CACHE = PREFIX + BUILD.name;
const RUNTIME = BUILD.runtime.map((file) => new URL(file, SCOPE).href);

// The file behind each path. Some hosts redirect /play.html to /play.
const FILES = new Map(BUILD.files.map((file) => [new URL(file, SCOPE).pathname, file]));
FILES.set(new URL("play", SCOPE).pathname, "play.html");

// Once the network has failed, the rest of that page comes from the copy, without more waiting.
let unreachable = false;

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  // A browser will not show a page from a response that remembers being redirected.
  await cache.put(file, new Response(response.body, response));
}

async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all(BUILD.files.map((file) => keep(cache, file)));
  // On a first visit the page is fetching the runtime, and there is no working copy to lose.
  if (worker.registration.active) {
    const runtime = await caches.open(RUNTIME_CACHE);
    for (const file of RUNTIME) {
      if (!(await runtime.match(file))) await keep(runtime, file);
    }
  }
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  const runtime = await caches.open(RUNTIME_CACHE);
  for (const { url } of await runtime.keys()) {
    if (url.startsWith(`${SCOPE}live/`) && !RUNTIME.includes(url)) await runtime.delete(url);
  }
}

/**
 * The network comes first, so that a new build shows at the next visit.
 * @param {Request} request
 * @param {string} file
 */
async function respond(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (!unreachable) {
    const fetched = fetch(request, { cache: "no-cache" }).catch(() => undefined);
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fetched, late]);
    if (response && response.status < 500) return response;
    unreachable = true;
  }
  return kept;
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepThisBuild()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") unreachable = false;
  const file = FILES.get(new URL(request.url).pathname);
  if (file) event.respondWith(respond(request, file));
});
