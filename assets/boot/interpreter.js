// PyScript takes this module for Pyodide. It starts the real one on the cut standard library,
// and hands it the downloads that are already under way.
import { absolute, app, library, sprite, wasm } from "./downloads.js";

const { plan, progress, fail } = window.signalTable.boot;
const { module, runtime, info } = plan.pyodide;

// Not awaited here: Safari hands a module that awaits at its top level to a second importer unfinished.
export const scripts = Promise.all([import(absolute(module)), import(absolute(runtime))]);
export const { version } = plan.pyodide;

// Neither Pyodide nor PyScript can be given bytes, so for as long as they start, `fetch` answers for them.
function lendDownloads(compiled) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const waiting = new Map([
    [absolute(plan.downloads.wasm.url), null],
    [absolute("stdlib.zip"), library],
    [absolute("app.zip"), app],
  ]);
  window.fetch = async (resource, options) => {
    const url = String(resource);
    const bytes = waiting.get(url);
    if (!waiting.delete(url)) return fetch(resource, options);
    if (!waiting.size) window.fetch = fetch;
    return new Response(await bytes);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    // Pyodide would only log this failure, and then wait for ever.
    const instance = await WebAssembly.instantiate(compiled, imports).catch((error) => {
      fail("failed");
      throw error;
    });
    return { module: compiled, instance };
  };
}

export async function loadPyodide(options) {
  const [pyodide] = await scripts;
  lendDownloads(await wasm);
  const interpreter = await pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", absolute(module)).href,
    stdLibURL: absolute("stdlib.zip"),
    lockFileContents: { info, packages: {} },
  });
  await sprite;
  progress(0.95);
  return interpreter;
}
