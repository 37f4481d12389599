// IndexedDB, behind calls that never throw: Go cannot recover from every exception.
import { scope } from "./local.ts";
import { report } from "./report.ts";

const storeName = "saves";
const asideKey = "aside";
// Some versions of Safari never answer an open, and the table must not wait for ever.
const openTimeout = 4000;

let database: Promise<IDBDatabase> | undefined;
let writing: { store: IDBObjectStore; slot: string } | undefined;

/** Opens the database, or opens it again if the browser has closed it. */
export function openStore(): Promise<IDBDatabase> {
  database ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(scope, 1);
    const timer = setTimeout(reject, openTimeout);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      clearTimeout(timer);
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

/** Reports "read" from inside a transaction, where Go may call write, and then "done". */
export async function transact(slot: string): Promise<void> {
  try {
    const transaction = (await openStore()).transaction(storeName, "readwrite");
    const store = transaction.objectStore(storeName);
    const aside = store.get(asideKey);
    const saved = store.get(slot);
    saved.onsuccess = () => {
      writing = { store, slot };
      report("read", asText(saved.result), asText(aside.result));
      writing = undefined;
    };
    transaction.oncomplete = () => report("done", true);
    transaction.onabort = () => report("done", false);
  } catch {
    database = undefined;
    report("done", false);
  }
}

export function write(text: string, aside: string): void {
  try {
    if (aside) writing?.store.put(aside, asideKey);
    writing?.store.put(text, writing.slot);
  } catch {
    writing?.store.transaction.abort();
  }
}

/** Whatever else is found in a slot is handed on as text too, to be set aside. */
function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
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

export function tellTabs(): void {
  tabs?.postMessage("changed");
}

export function persist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
