// Starts PyScript, and tells the boot guard of anything that goes wrong before Python answers taps.
import { absolute, app, isStored, library } from "./downloads.js";
import { Idiomorph } from "./idiomorph.esm.js";
import { started } from "./interpreter.js";
import "./no-database.js";
import { addPictures } from "./pictures.js";
import { keepForOffline } from "./updates.js";

const FIELDS = "input, textarea, select";
const { plan, fail } = window.signalTable.boot;
window.Idiomorph = Idiomorph;
window.signalTable.roomLibraries = () => import(absolute(plan.relay.libraries));
// A tap changes little, so equal branches are skipped. A field can differ in its value alone.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (shown, next) =>
  !shown.isEqualNode(next) || shown.matches?.(FIELDS) || Boolean(shown.querySelector?.(FIELDS));

function giveUp(error) {
  console.error(error);
  fail("failed");
}

// PyScript passes an exception that escapes start() to stderr; mere text there is only a warning.
function watchPython({ io }) {
  io.stderr = (output) => (output instanceof Error ? giveUp(output) : console.error(output));
}

addEventListener("unhandledrejection", () => fail("failed"));
// Cache the site for offline use only after the start, when its files are in the browser's cache.
new MutationObserver((_, observer) => {
  observer.disconnect();
  if (!isStored) addPictures();
  keepForOffline();
}).observe(document.documentElement, { attributeFilter: ["data-ready"] });

const pyscript = import(absolute(plan.pyscript)).then(({ hooks }) => hooks.main.onReady.add(watchPython));
Promise.all([pyscript, started, library, app]).catch(giveUp);
if (isStored) addPictures(); // They cost no download, and a resumed game shows them in its first frame.
