// Draws an SVG file as a square PNG.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, size, target] = process.argv.slice(2);
const home = join(modules, "@resvg", "resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(home, "index.mjs")));
await initWasm(readFileSync(join(home, "index_bg.wasm")));

const picture = new Resvg(readFileSync(source, "utf8"), { fitTo: { mode: "width", value: Number(size) } });
writeFileSync(target, picture.render().asPng());
