// The solver's files, which are fetched only when they are first needed.

type Name = "weights" | "puzzles";

const fetched = new Map<Name, Promise<Uint8Array>>();

/** Fetches a file that the page names on <html>, once. After a failure, the next call tries again. */
export function solverFile(name: Name): Promise<Uint8Array> {
  const file = fetched.get(name) ?? download(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

async function download(name: Name): Promise<Uint8Array> {
  const url = document.documentElement.dataset[name];
  if (!url) throw new Error(`the page does not name the ${name}`);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
