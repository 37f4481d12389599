// Keeps the keyboard on the game.
import { closest } from "./elements.ts";

/** The last button to be clicked. It stands for the focus, which a click does not give it. */
let clicked: Element | null = null;

/** The last button to be pressed starts a game, and was pressed by a key. */
let starting = false;
const starters = ["start", "restart", "daily"]
  .map((action) => `[data-action="${action}"], [data-offer="${action}"]`)
  .join();

/** A click must not leave the focus on a button, or Space would press it again instead of dealing. */
export function keepFocusOffClicks(): void {
  document.addEventListener("mousedown", (event) => {
    if (!closest(event, "main button, [data-board]")) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });
  addEventListener("click", (event) => (clicked = closest(event, "main button") ?? clicked), true);
  addEventListener("click", (event) => {
    starting = event.isTrusted && event.detail === 0 && closest(event, starters) !== null;
    if (starting) focusTable();
  });
}

/** A dialog hands the focus back to the button that opened it, but a new game needs it on the table. */
export function focusAfterDialog(): void {
  if (starting || document.activeElement === document.body) focusTable();
  starting = false;
}

/** When the button that had the focus has gone, the focus goes back to the table. */
export function recoverFocus(had: Element | null): void {
  const button = had === document.body ? clicked : had;
  if (!button || (button.isConnected && !button.closest("[hidden]"))) return;
  clicked = null;
  focusTable();
}

/** Leaves the focus where it is while a dialog is open. */
function focusTable(): void {
  if (document.querySelector("dialog[open]")) return;
  document.querySelector<HTMLElement>('[data-column][tabindex="0"]')?.focus({ preventScroll: true });
}

export function focusTimeline(): void {
  document.querySelector<HTMLElement>("[data-timeline]")?.focus({ preventScroll: true });
}

/** Columns count from 0. */
export function focusColumn(column: number): void {
  document.querySelectorAll<HTMLElement>("[data-column]")[column]?.focus({ preventScroll: true });
}
