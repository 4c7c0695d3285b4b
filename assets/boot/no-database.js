// PyScript opens IndexedDB to cache packages, and never starts if that throws or hangs, as it does
// with cookies blocked. We have no packages to cache, so it gets a database that is always empty.
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => answer(database) } });

// It also opens a BroadcastChannel, which Firefox refuses with cookies blocked. This stub does nothing.
try {
  new BroadcastChannel("").close();
} catch {
  window.BroadcastChannel = class extends EventTarget {
    postMessage() {}
    close() {}
  };
}
