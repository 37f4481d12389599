// The live region, through which a screen reader speaks.
import { one } from "./elements.ts";

/** Milliseconds that a screen reader needs to notice the region in a new place. */
const settling = 150;

let region: HTMLElement | undefined;
let settledAt = 0;
let timer = 0;

function live(): HTMLElement {
  region ??= one("[aria-live]");
  return region;
}

/** Moves the region, as all outside an open dialog is inert and unspoken. */
export function speakFrom(parent: Element): void {
  live().replaceChildren();
  parent.append(live());
  settledAt = performance.now() + settling;
}

/** Puts in a fresh node, so that the same words twice are spoken twice. */
export function say(text: string): void {
  const sentence = document.createElement("p");
  sentence.textContent = text;
  clearTimeout(timer);
  const wait = settledAt - performance.now();
  if (wait > 0) timer = setTimeout(() => live().replaceChildren(sentence), wait);
  else live().replaceChildren(sentence);
}
