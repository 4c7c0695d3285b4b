// The variants' Python. The start waits for it only where a variant may be on screen or in storage.
import { unpackLater } from "./downloads.js";

const { plan } = window.signalTable.boot;

function isMentionedInStorage() {
  try {
    const texts = Object.entries(localStorage).flat();
    return plan.variants.names.some((name) => texts.some((text) => text.includes(name)));
  } catch (blocked) {
    return false;
  }
}

const isNeededAtOnce = window.signalTable.showsAnotherTable || isMentionedInStorage();
export const download = () => unpackLater(plan.variants.url);
export const atTheStart = isNeededAtOnce ? download() : null;
