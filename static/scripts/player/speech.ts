// The live region, through which a screen reader speaks.
import { one } from "./elements.ts";

/** Milliseconds that a screen reader needs to notice the region in a new place. */
const settling = 150;
const mostSentences = 4;

let region: HTMLElement | undefined;
let settledAt = 0;
/** The player has acted since the last words, and so has heard enough of them. */
let interrupted = false;

function live(): HTMLElement {
  region ??= one("[aria-live]");
  return region;
}

export function watchInterruptions(): void {
  for (const kind of ["keydown", "pointerdown", "click", "input"]) {
    addEventListener(kind, () => (interrupted = true), true);
  }
}

/** Moves the region, as all outside an open dialog is inert and unspoken. */
export function speakFrom(parent: Element): void {
  live().replaceChildren();
  parent.append(live());
  settledAt = performance.now() + settling;
}

/**
 * Puts in a fresh node, so that the same words twice are spoken twice. Words that come by
 * themselves, such as a worker's answer, wait their turn: to take a node out would cut it off.
 */
export function say(text: string): void {
  const sentence = document.createElement("p");
  sentence.textContent = text;
  const replaces = interrupted;
  interrupted = false;
  const speak = () => {
    if (replaces) live().replaceChildren();
    else if (live().childElementCount >= mostSentences) live().firstElementChild?.remove();
    live().append(sentence);
  };
  const wait = settledAt - performance.now();
  if (wait > 0) setTimeout(speak, wait);
  else speak();
}
