// The keyboard and the scrolling in the list of games.
import { closest } from "./elements.ts";

const rows = () => [...document.querySelectorAll<HTMLElement>("[data-game] > button")];

export function focusGame(row: number): void {
  const all = rows();
  (all[row] ?? all.at(-1) ?? document.querySelector<HTMLElement>("dialog[open] button"))?.focus();
}

/** The arrows, Home and End go from row to row. */
export function listenToHistory(): void {
  // By now the row has unfolded.
  document.addEventListener("click", (event) =>
    closest(event, "[data-game]")?.scrollIntoView({ block: "nearest" }),
  );
  document.addEventListener("keydown", (event) => {
    const row = closest(event, "[data-game]");
    if (!row) return;
    const at = rows().indexOf(row.firstElementChild as HTMLElement);
    const to = { ArrowUp: Math.max(at - 1, 0), ArrowDown: at + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    focusGame(to);
  });
}
