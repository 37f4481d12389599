// A return visit's head start. The early script and the loader are bundled apart, so they meet in a global.

const shared = globalThis as { spinneretKept?: Promise<WebAssembly.Module | undefined> };

/** Milliseconds until a slow device is shown the loading table after all. */
const patience = 500;

/** Begins to compile the kept module, and spares the wait a loading table. */
export function startReturning(): void {
  if (!keptModule()) return;
  const page = document.documentElement;
  page.toggleAttribute("data-returning", true);
  setTimeout(() => page.removeAttribute("data-returning"), patience);
}

/** Compiles, once, the module that the service worker has kept. */
export function keptModule(): typeof shared.spinneretKept {
  // On a first visit the cache would answer only after the first paint, and hold up the download.
  if (!navigator.serviceWorker?.controller) return undefined;
  shared.spinneretKept ??= caches
    .match(document.documentElement.dataset.wasm ?? "")
    .then((kept) => kept && WebAssembly.compileStreaming(kept))
    .catch(() => undefined);
  return shared.spinneretKept;
}
