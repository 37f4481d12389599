// The player's side of waiting.ts: it takes over the deal that the page has drawn, and the taps made on it.
import type { Action, Host } from "go:protocol";
import { one } from "./elements.ts";
import { report } from "./report.ts";

const page = document.documentElement;

function marked(role: string): HTMLElement | null {
  return page.hasAttribute("data-newcomer") ? document.querySelector(`[data-early="${role}"]`) : null;
}

/** Reports a pointer at the top of the player's own card, in the place of a drawn one. */
function point(kind: "pointerDown" | "pointerUp", drawn: HTMLElement): void {
  const column = drawn.closest<HTMLElement>("[data-column]")?.dataset.column;
  const card = one(`[data-in="${column}"][data-row="${drawn.dataset.firstRow}"]`).getBoundingClientRect();
  const table = one("[data-board]").getBoundingClientRect();
  report(kind, 0, card.x + card.width / 2 - table.x, card.y + 2 - table.y, false, false, 0);
}

export const takeoverHost = {
  drawnDeal: () => (page.hasAttribute("data-newcomer") && page.dataset.firstDeal) || "",
  actOnEarlyTaps(): void {
    const from = marked("from");
    if (from) {
      point("pointerDown", from);
      point("pointerUp", marked("to") ?? from);
    }
    const action = marked("button")?.dataset.action;
    if (action) report("acted", action as Action, "");
  },
} satisfies Partial<Host>;
