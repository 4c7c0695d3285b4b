// All that a room needs, in one import. Python uses them in browser/relay.py.
import "./nacl-fast.min.js";

export { default as mqtt } from "./mqtt.esm.js";
export * as uqr from "./uqr.js";
export const { nacl } = self;

// Pyodide cannot be handed the Buffer class that MQTT.js brings with it.
export function onMessage(client, largest, heard) {
  client.on("message", (topic, payload) => payload.length <= largest && heard(topic, new Uint8Array(payload)));
}
