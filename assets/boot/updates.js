// The page's side of the service worker: a new version takes over only on the home screen.
const signalTable = window.signalTable;
const workers = serviceWorkers();
let outdated = false;
let invited = false; // Python has said that a reload loses nothing, and nobody has touched the page since.

// There are none on a plain-http address, and with cookies blocked even asking can throw.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const registration = () => workers.getRegistration().catch(() => undefined);
const isShowing = (screen) => document.querySelector(`main[data-screen="${screen}"]`);
const wakeWaiting = async () => (await registration())?.waiting?.postMessage("take over if alone");

function applyUpdate() {
  invited = true;
  if (outdated) location.reload();
  else wakeWaiting();
}

function applyIfIdle() {
  if ((invited && isShowing("home")) || isShowing("failed")) applyUpdate();
}

function watch(worker) {
  worker?.addEventListener("statechange", () => worker.state === "installed" && applyIfIdle());
}

export async function keepForOffline() {
  // A refusal costs only the offline use.
  const current = await workers?.register("sw.js").catch(() => undefined);
  watch(current?.installing);
  current?.addEventListener("updatefound", () => watch(current.installing));
}

// A stored version that cannot start would never reach the home screen, so Retry lets the next one in.
async function retry() {
  await wakeWaiting();
  location.reload();
}

if (workers) {
  Object.assign(signalTable, { applyUpdate, retry });
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => (invited = false), true);
  // Someone may have tapped a game since we asked; then the reload waits for the home screen.
  workers.onmessage = ({ data }) => {
    if (data.active === signalTable.version) return;
    outdated = true;
    applyIfIdle();
  };
}
