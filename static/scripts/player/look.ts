// The settings that stand on <html>, and a copy of them for pages to paint with before the player starts.
import { recall, remember } from "./local.ts";

const page = document.documentElement;

/** Takes settings as the query of a URL, and returns whether the page changed. */
export function applyLook(settings: string): boolean {
  const look = new URLSearchParams(settings);
  look.sort();
  if (!put(look)) return false;
  remember("look", look.toString());
  return true;
}

export function restoreLook(): void {
  put(new URLSearchParams(recall("look")));
}

function put(look: URLSearchParams): boolean {
  const changes = [...look].filter(
    ([name, value]) => /^[a-z-]+$/.test(name) && page.getAttribute(`data-${name}`) !== value,
  );
  for (const [name, value] of changes) page.setAttribute(`data-${name}`, value);
  return changes.length > 0;
}
