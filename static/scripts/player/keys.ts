// The keyboard, and where its focus is.
import { closest, columnOf } from "./elements.ts";
import { report } from "./report.ts";

let handling: KeyboardEvent | undefined;

export function listenToKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (typeof event.key !== "string") return; // autofill sends key events without a key
    handling = event;
    const { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const on = (selector: string) => closest(event, selector) !== null;
    // A keyboard on the screen types only into fields.
    if (!on("input")) document.documentElement.toggleAttribute("data-keyboard", true);
    const focus = [on("[data-column]"), on("a, button"), on('[type="range"]')] as const;
    report("key", key, code, shiftKey, ctrlKey || metaKey, altKey, repeat, ...focus);
  });
  document.addEventListener("focusin", (event) => {
    if (columnOf(event)) report("columnFocused", columnOf(event) - 1, !closest(event, ":focus-visible"));
  });
}

export function consumeKey(): void {
  handling?.preventDefault();
}
