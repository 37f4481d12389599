// IndexedDB, behind calls that never throw: Go cannot recover from every exception.
// Package library, in Go, decides what is read and written.
import type { Host } from "go:protocol";
import { recall, remember, scope } from "./local.ts";
import { report } from "./report.ts";

const storeName = "saves";
/** Seconds that a transaction may take. Some versions of Safari never answer an open. */
const patience = 4;

let database: Promise<IDBDatabase> | undefined;
let writing: IDBObjectStore | undefined;
let refusal: unknown;
let secondsLeft = 0;

/** Opens the database, or opens it again if the browser has closed it. */
export function openStore(): Promise<IDBDatabase> {
  database ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(scope, 1); // a higher version would lock out a tab of the first release
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        database = undefined;
      };
      resolve(request.result);
    };
  });
  database.catch(() => {
    database = undefined;
  });
  return database;
}

const isFull = (error: unknown) => (error as Error | undefined)?.name === "QuotaExceededError";
const unpack = (packed: string) => (packed ? packed.split("\0") : []);
const under = (prefix: string, after = "") => IDBKeyRange.bound(after || prefix, `${prefix}\uffff`, !!after);

/** Whatever else is found under a key is handed on as text too, to be set aside. */
function asText(value: unknown): string {
  return (typeof value === "string" ? value : (JSON.stringify(value) ?? "")).replaceAll("\0", "\ufffd");
}

/** Reports "read" from inside a transaction, where Go may call write, and then "done". */
async function transact(keys: string, prefixes: string, pagePrefix: string, after: string, pageSize: number) {
  let transaction: IDBTransaction | undefined;
  let ended = false;
  const end = (committed: boolean, stalled = false) => {
    if (ended) return;
    ended = true;
    clearInterval(timer);
    if (!committed) database = undefined; // it may have been closed without a word
    report("done", committed, stalled, isFull(transaction?.error) || isFull(refusal));
  };
  // Counted in ticks, so that the time for which a page is frozen or busy does not count.
  secondsLeft = patience;
  refusal = undefined;
  const timer = setInterval(() => {
    if (--secondsLeft > 0) return;
    abort(transaction);
    end(false, true);
  }, 1000);

  try {
    const connection = await openStore();
    if (ended) return;
    transaction = connection.transaction(storeName, "readwrite");
    transaction.oncomplete = () => end(true);
    transaction.onabort = () => end(false);
    const store = transaction.objectStore(storeName);
    const range = (keys: IDBKeyRange, count?: number) =>
      [store.getAllKeys(keys, count), store.getAll(keys, count)] as const;
    const ranges = unpack(prefixes).map((prefix) => range(under(prefix)));
    const page = after ? range(under(pagePrefix, after), pageSize) : undefined;
    read(store, keys, (found) => {
      if (ended) return;
      for (const [names, texts] of page ? [...ranges, page] : ranges) {
        for (const [i, name] of names.result.entries()) found.push(name, texts.result[i]);
      }
      answer(store, found, page?.[0].result[pageSize - 1]);
    });
  } catch {
    abort(transaction);
    end(false);
  }
}

/** Hands on keys and their values, in turn. Requests end in order, and there is always a key. */
function read(store: IDBObjectStore, keys: string, then: (found: unknown[]) => void): void {
  const singles = unpack(keys).map((key) => [key, store.get(key)] as const);
  secondsLeft += singles.length / 200;
  singles.at(-1)?.[1].addEventListener("success", () => {
    then(singles.flatMap(([key, { result }]) => [key, key === "rescue" ? recall(key) : result]));
  });
}

function answer(store: IDBObjectStore, found: unknown[], last?: unknown): void {
  writing = store;
  report("read", found.map(asText).join("\0"), asText(last));
  writing = undefined;
}

function abort(transaction?: IDBTransaction): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

function change(apply: (store: IDBObjectStore) => void): void {
  try {
    if (writing) apply(writing);
  } catch (error) {
    refusal ??= error;
    abort(writing?.transaction);
  }
}

function write(packed: string): void {
  const pairs = unpack(packed);
  secondsLeft += pairs.length / 400 + packed.length / 1e6;
  change((store) => {
    for (let i = 0; i < pairs.length; i += 2) {
      const key = pairs[i] ?? "";
      if (pairs[i + 1]) store.put(pairs[i + 1], key);
      else store.delete(key);
    }
  });
}

const rescuePrefix = `${scope}:rescue-`;

function rescued(): string {
  try {
    return Object.entries(localStorage)
      .flatMap(([key, text]) => (key.startsWith(rescuePrefix) ? [key.slice(rescuePrefix.length), text] : []))
      .map(asText)
      .join("\0");
  } catch {
    return "";
  }
}

function rescue(name: string, text: string, replaces: string): void {
  try {
    if (text) localStorage.setItem(rescuePrefix + name, text);
    for (const old of unpack(replaces)) localStorage.removeItem(rescuePrefix + old);
  } catch {
    // With no room for the new copy, the old ones stay.
  }
}

const tabs = openChannel();

function openChannel(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel(scope);
    channel.onmessage = () => report("changed");
    return channel;
  } catch {
    return undefined; // tabs still catch up when they are shown
  }
}

export const storeHost = {
  transact,
  write,
  erase: (prefix) => change((store) => store.delete(under(prefix))),
  readMore: (keys) => change((store) => read(store, keys, (found) => answer(store, found))),
  abort: () => abort(writing?.transaction),
  rescued,
  rescue,
  tellTabs: () => tabs?.postMessage("changed"),
  persist(): void {
    if (recall("persist")) return;
    remember("persist", "asked");
    navigator.storage?.persist?.().catch(() => {});
  },
  wallClock: () => Date.now(),
} satisfies Partial<Host>;
