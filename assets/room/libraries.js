// All that a room needs, in one import. Python uses them in browser/relay.py.
import "./nacl-fast.min.js";

export { default as mqtt } from "./mqtt.esm.js";
export * as uqr from "./uqr.js";
export const { nacl } = self;
