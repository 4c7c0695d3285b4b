// Aedes on loopback. Argument: the folder node_modules. Prints its port, and then every message as a line:
// its topic, and its bytes in hex. It publishes such lines from its input. After the line "limit" it takes
// ten messages a second from each client and makes the rest wait, as a hosted broker's free plan does.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const require = createRequire(pathToFileURL(`${process.argv[2]}/`));
const { Aedes } = await import(pathToFileURL(require.resolve("aedes")));
const { WebSocketServer, createWebSocketStream } = require("ws");

let interval = 0;
const broker = await Aedes.createBroker({
  authorizePublish(client, _packet, done) {
    const wait = Math.max(0, (client.freeAt ?? 0) - Date.now());
    client.freeAt = Date.now() + wait + interval;
    wait ? setTimeout(done, wait, null) : done(null);
  },
});
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("connection", (socket, request) => {
  const stream = createWebSocketStream(socket);
  stream._writev = (pieces, done) => stream._write(Buffer.concat(pieces.map(({ chunk }) => chunk)), null, done);
  broker.handle(stream, request);
});
server.on("listening", () => console.log(server.address().port));
broker.subscribe("signaltable/#", ({ topic, payload }, done) => {
  console.log(topic, payload.toString("hex"));
  done();
}, () => {});
createInterface(process.stdin)
  .on("line", line => {
    const [topic, hex] = line.split(" ");
    if (line === "limit") interval = 100;
    else broker.publish({ topic, payload: Buffer.from(hex, "hex") }, () => {});
  })
  .on("close", () => process.exit());
