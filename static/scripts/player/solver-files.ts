// The solver's files, which the page names on <html>. They are fetched only when they are first needed.

const page = document.documentElement;
const fetched = new Map<string, Promise<Uint8Array>>();

export function solverFile(name: "weights" | "puzzles"): Promise<Uint8Array> {
  const url = page.dataset[name];
  return url ? fetchOnce(url) : Promise.reject(new Error(`the page does not name the ${name}`));
}

/** Returns a game's own network, which is empty if it has none. */
export async function judgeFile(game: string): Promise<Uint8Array> {
  const url = new URLSearchParams(page.dataset.judges).get(game);
  return url ? fetchOnce(url, keepLate) : new Uint8Array();
}

/** After a failure, the next call tries again. */
function fetchOnce(url: string, arrived?: (url: string) => void): Promise<Uint8Array> {
  const file = fetched.get(url) ?? download(url, arrived);
  fetched.set(url, file);
  file.catch(() => fetched.delete(url));
  return file;
}

async function download(url: string, arrived?: (url: string) => void): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const file = new Uint8Array(await response.arrayBuffer());
  arrived?.(response.url);
  return file;
}

/** A service worker that took over during the download has not seen it. */
function keepLate(url: string): void {
  navigator.serviceWorker?.controller?.postMessage({ keep: { page: location.href, used: [url] } });
}
