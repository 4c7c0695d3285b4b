// Aedes over WebSockets. Arguments: the folder node_modules, a host and a port. Prints the port or an error code.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [modules, host, port] = process.argv.slice(2);
const require = createRequire(pathToFileURL(`${modules}/`));
const { Aedes } = await import(pathToFileURL(require.resolve("aedes")));
const { WebSocketServer, createWebSocketStream } = require("ws");

const broker = await Aedes.createBroker({
  drainTimeout: 500, // Everyone waits this many milliseconds for a client that has stopped reading.
  authorizePublish(_client, packet, done) {
    packet.retain = false; // Nothing is kept, so nobody can fill this computer's memory.
    done(packet.topic.startsWith("signaltable/") ? null : new Error("Not a topic of Signal Table."));
  },
});
const server = new WebSocketServer({ host, port: Number(port), maxPayload: 8 * 2 ** 20 });
server.on("connection", (socket, request) => {
  const stream = createWebSocketStream(socket);
  // Aedes writes a packet in several pieces. Sent as one frame, it wakes the browser once.
  stream._writev = (pieces, done) => stream._write(Buffer.concat(pieces.map(({ chunk }) => chunk)), null, done);
  broker.handle(stream, request);
});
server.on("listening", () => console.log(server.address().port));
server.on("error", (error) => console.log(error.code ?? error.message));

process.on("SIGINT", () => {}); // Ctrl+C stops the host, which then closes our input.
process.stdin.on("end", () => process.exit()).resume();
