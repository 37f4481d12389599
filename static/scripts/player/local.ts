// localStorage, for the few things that cannot wait for a transaction. It throws
// when it is blocked or full, and none of them is worth stopping the game for.

/** Sites can share an origin, so every name that this one stores starts with its path. */
export const scope = `spinneret:${new URL(document.documentElement.dataset.root ?? "./", location.href).pathname}`;

type Name = "lessons" | "look" | "rescue" | "persist";

export function recall(name: Name): string {
  try {
    return localStorage.getItem(`${scope}:${name}`) ?? "";
  } catch {
    return "";
  }
}

/** Whether nothing is stored under a name. With storage blocked, that cannot be known. */
export function isUnset(name: Name): boolean {
  try {
    return localStorage.getItem(`${scope}:${name}`) === null;
  } catch {
    return false;
  }
}

/** Stores text, or removes the entry if it is empty. */
export function remember(name: Name, text: string): void {
  try {
    if (text) localStorage.setItem(`${scope}:${name}`, text);
    else localStorage.removeItem(`${scope}:${name}`);
  } catch {
    // The save in IndexedDB is the one that counts.
  }
}
