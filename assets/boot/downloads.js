// Reads the big downloads in parallel, long before Pyodide and PyScript would ask for them one by one.
const { plan, progress, responses } = window.signalTable.boot;

const DOWNLOADING_SHARE = 0.85; // The rest of the bar is Python starting.
const total = Object.values(plan.downloads).reduce((sum, { size }) => sum + size, 0);
export const isStored = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
let received = 0;

export const absolute = (address) => new URL(address, location.href).href;

function count(bytes) {
  received += bytes;
  progress((DOWNLOADING_SHARE * received) / total);
}

async function request({ url }) {
  const response = await responses[url];
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function read(response, { url, size }) {
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let chunk; !(chunk = await reader.read()).done; filled += chunk.value.length) {
    bytes.set(chunk.value, filled);
    count(chunk.value.length);
  }
  // A hotel's sign-in page, or a host's page for a missing file, can come with status 200.
  if (filled !== size) throw new Error(`${url}: ${filled} bytes instead of ${size}`);
  return bytes;
}

const download = async (file) => read(await request(file), file);

async function compile(file) {
  const response = await request(file);
  // Streaming compiles as the bytes arrive, but only when the server sends the right Content-Type.
  if (response.headers.get("Content-Type") !== "application/wasm") {
    return WebAssembly.compile(await read(response, file));
  }
  // Counting the bytes copies them all, which is not worth it when they come from the service worker.
  const counted = isStored ? count(file.size) : read(response.clone(), file);
  const [module] = await Promise.all([WebAssembly.compileStreaming(response), counted]);
  return module;
}

const inflate = (response) => new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
const unpack = async (file) => inflate(new Response(await download(file)));

// For an archive that the start does not wait for. Anything but that archive fails to inflate.
export const unpackLater = async (url) => inflate(await fetch(url));

export const wasm = compile(plan.downloads.wasm);
export const library = unpack(plan.downloads.library);
export const app = unpack(plan.downloads.app);
