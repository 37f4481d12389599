// A return visit's head start. Its two halves run in different scripts, so they meet in a global.

const shared = globalThis as { spinneretKept?: Promise<WebAssembly.Module | undefined> };

/** Milliseconds until a slow device is shown the loading table after all. */
const patience = 500;

/** Begins to compile the module that the service worker has kept, and spares the wait a loading table. */
export function startReturning(): void {
  if (!navigator.serviceWorker?.controller) return;
  const page = document.documentElement;
  shared.spinneretKept = caches
    .match(page.dataset.wasm ?? "")
    .then((kept) => kept && WebAssembly.compileStreaming(kept))
    .catch(() => undefined);
  page.toggleAttribute("data-returning", true);
  setTimeout(() => page.removeAttribute("data-returning"), patience);
}

export async function keptModule(): Promise<WebAssembly.Module | undefined> {
  return shared.spinneretKept;
}
