// PyScript loads this module in place of Pyodide. It starts Pyodide as soon as the downloads arrive, without
// waiting for PyScript to ask, on the trimmed standard library and with our Python in its home folder.
import { absolute, app, library, unpackLater, wasm } from "./downloads.js";

const { plan, progress, fail } = window.signalTable.boot;
const FILE_HEADER = 0x504b0304;
const { module, runtime, info } = plan.pyodide;

// Not awaited here: Safari hands a module that awaits at its top level to a second importer unfinished.
export const started = start();
export const { version } = plan.pyodide;

// Pyodide asks for its wasm and for a zip of its library. It gets empty answers, since we have both already.
function patchFetch(compiled) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const waiting = new Set([absolute(plan.downloads.wasm.url), absolute("stdlib.zip")]);
  window.fetch = async (resource, options) => {
    if (!waiting.delete(String(resource))) return fetch(resource, options);
    if (!waiting.size) window.fetch = fetch;
    return new Response();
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

const parentOf = (path) => path.slice(0, path.lastIndexOf("/"));

// An archive is an uncompressed zip: a row of 30-byte headers, each followed by a name and a content.
// PyScript's `files` would unpack it in Python, which is much slower.
function unzip(archive, FS, folder) {
  const view = new DataView(archive);
  const names = new TextDecoder();
  for (let at = 0, made; view.getUint32(at) === FILE_HEADER; ) {
    const name = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    const content = new Uint8Array(archive, name.byteOffset + name.length, view.getUint32(at + 18, true));
    const path = `${folder}/${names.decode(name)}`;
    if (parentOf(path) !== made) FS.mkdirTree((made = parentOf(path)));
    FS.writeFile(path, content, { canOwn: true });
    at = content.byteOffset + content.length;
  }
}

let hasFileReader = false;

window.signalTable.loadFileReader = async (folder) => {
  if (!hasFileReader) unzip(await unpackLater(plan.fileReader), (await started).FS, folder);
  hasFileReader = true;
};

async function start() {
  const [pyodide, compiled] = await Promise.all([import(absolute(module)), wasm, import(absolute(runtime))]);
  patchFetch(compiled);
  const interpreter = await pyodide.loadPyodide({
    indexURL: new URL(".", absolute(module)).href,
    stdLibURL: absolute("stdlib.zip"),
    lockFileContents: { info, packages: {} },
    // As files, since Python reads each module twice when it imports from a zip.
    fsInit: async (FS, { sitePackages }) => unzip(await library, FS, parentOf(sitePackages)),
  });
  unzip(await app, interpreter.FS, interpreter.FS.cwd());
  progress(0.95);
  return interpreter;
}

export async function loadPyodide({ stdout, stderr }) {
  const interpreter = await started;
  interpreter.setStdout({ batched: stdout });
  interpreter.setStderr({ batched: stderr });
  return interpreter;
}
