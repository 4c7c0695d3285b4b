// The page's side of the service worker: a new version takes over only on the home screen.
const signalTable = window.signalTable;
const workers = serviceWorkers();
const HOUR = 3_600_000;
let lookedAt = Date.now(); // Loading the page was a look.
let outdated = false;
let mayReload = false; // Python has said that a reload loses nothing, and nobody has touched the page since.

// Undefined on a plain-http address. With cookies blocked, even reading the property can throw.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const registration = () => workers?.getRegistration().catch(() => undefined);
const isShowing = (screen) => document.querySelector(`main[data-screen="${screen}"]`);
const activateWaiting = async () => (await registration())?.waiting?.postMessage("take over if alone");

function applyUpdate() {
  mayReload = true;
  if (outdated) location.reload();
  else activateWaiting();
  workers?.controller?.postMessage("restore");
  if (Math.abs(Date.now() - lookedAt) >= HOUR) lookForUpdate(); // The clock may have been set back.
}

function applyIfIdle() {
  if ((mayReload && isShowing("home")) || isShowing("failed") || isShowing("other_version")) applyUpdate();
}

function watch(worker) {
  worker?.addEventListener("statechange", () => worker.state === "installed" && applyIfIdle());
}

export async function keepForOffline() {
  // If registration fails, the app still works online.
  const current = await workers?.register("sw.js").catch(() => undefined);
  current?.active?.postMessage("restore");
  watch(current?.installing);
  current?.addEventListener("updatefound", () => watch(current.installing));
}

// A cached version that cannot start never reaches the home screen, so Retry also activates an update.
async function retry() {
  await activateWaiting();
  location.reload();
}

// With no service worker in between, a reload brings whatever the host has now.
async function askHost() {
  const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => undefined);
  const page = response?.ok && (await response.text().catch(() => ""));
  if (page && !page.includes(signalTable.version)) outdated = true;
}

async function lookForUpdate() {
  lookedAt = Date.now();
  const current = workers?.controller && (await registration());
  await (current ? current.update().catch(() => {}) : askHost());
  if (outdated || current?.waiting) applyIfIdle();
}

Object.assign(signalTable, { applyUpdate, lookForUpdate });
for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => (mayReload = false), true);
if (workers) {
  signalTable.retry = retry;
  // Someone may have tapped a game since we asked; then the reload waits for the home screen.
  workers.onmessage = ({ data }) => {
    if (data.active === signalTable.version) return;
    outdated = true;
    applyIfIdle();
  };
}
