// The keyboard, and where its focus is.
import { closest, columnOf } from "./elements.ts";
import { report } from "./report.ts";
import { allowSound } from "./sound.ts";

let handling: KeyboardEvent | undefined;

export function listenToKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (typeof event.key !== "string") return; // autofill sends key events without a key
    allowSound();
    handling = event;
    const { key, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
    const onButton = closest(event, "a, button") !== null;
    report("key", key, shiftKey, ctrlKey || metaKey, altKey, repeat, columnOf(event) > 0, onButton);
  });
  document.addEventListener("focusin", (event) => {
    if (columnOf(event)) report("columnFocused", columnOf(event) - 1);
  });
}

export function consumeKey(): void {
  handling?.preventDefault();
}
