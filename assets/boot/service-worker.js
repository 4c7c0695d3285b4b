// Keeps one whole version of the site for offline use. The build puts `BUILD` above this line:
// the version, and the checksum of every file but the page.
const HOME = registration.scope;
const CACHE_PREFIX = `signal-table ${HOME} `; // Other copies of the app may share this origin.
const CACHE = CACHE_PREFIX + BUILD.version;

const isPage = (url) => [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);

async function openPages() {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter((client) => isPage(client.url));
}

async function download(address, integrity) {
  // A versioned address never changes its content, so an older version's copy is as good as a new one.
  const kept = address.startsWith("static/") && (await caches.match(address));
  // The browser's own cache has most files by now, but may have a stale or wrong one.
  return kept || fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
}

async function downloadPage() {
  const page = await (await fetch(HOME, { cache: "no-cache" })).text();
  if (!page.includes(BUILD.version)) throw new Error("The host has the page of another version.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// If any file is missing or wrong this fails, and the previous version stays active.
async function install() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files);
  await Promise.all(files.map(async ([address, sum]) => cache.put(address, await download(address, sum))));
  await cache.put(HOME, await downloadPage());
}

async function activate() {
  // Caches are listed oldest first. One after ours belongs to a version that is still installing.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
  await clients.claim();
  for (const page of await openPages()) page.postMessage({ active: BUILD.version });
}

let restoring;

// Any other app on this origin can delete our cache, so it is filled again when it is found incomplete.
async function restore() {
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length > Object.keys(BUILD.files).length) return;
  restoring ??= install().finally(() => (restoring = undefined));
  await restoring.catch(() => {}); // Offline, or the host has moved on to another version.
}

async function answer(request) {
  const key = isPage(request.url) ? HOME : request.url;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

// Another window may be in the middle of a game. But a guest of a room cannot play until it has the tablet's version.
async function takeOverIfAlone(asker) {
  if (/#(room=|join$)/.test(asker.url) || (await openPages()).length <= 1) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  event.waitUntil(event.data === "restore" ? restore() : takeOverIfAlone(event.source));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(HOME)) event.respondWith(answer(request));
});
