// Keeps the keyboard on the game.

/** A click must not leave the focus on a button, or Space would press it again instead of dealing. */
export function keepFocusOffClicks(): void {
  document.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("main button, [data-board]")) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });
}

/** When the button that had the focus has gone, the focus goes back to the table. */
export function recoverFocus(had: Element | null): void {
  const gone = had && had !== document.body && (!had.isConnected || had.closest("[hidden]"));
  if (!gone || document.querySelector("dialog[open]")) return;
  document.querySelector<HTMLElement>('[data-column][tabindex="0"]')?.focus({ preventScroll: true });
}

/** Columns count from 0. */
export function focusColumn(column: number): void {
  document.querySelectorAll<HTMLElement>("[data-column]")[column]?.focus({ preventScroll: true });
}
