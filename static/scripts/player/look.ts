// A copy of the settings that stand on <html>, for pages to paint with before the player starts.
import { recall, remember } from "./local.ts";

const page = document.documentElement;

/** Names are joined by spaces, without their "data-". */
export function rememberLook(names: string): void {
  const look = names.split(" ").map((name) => [name, page.getAttribute(`data-${name}`) ?? ""]);
  remember("look", new URLSearchParams(look.sort()).toString());
}

export function restoreLook(): void {
  for (const [name, value] of new URLSearchParams(recall("look"))) {
    if (/^[a-z-]+$/.test(name)) page.setAttribute(`data-${name}`, value);
  }
}
