// A newcomer's wait for the download. The page shows their first deal, and marks what they tap:
// a card, the column to move it to, and a button. takeover.ts acts on the marks, so however
// often an impatient finger comes down, only what is marked is done.
import { isUnset } from "./local.ts";

const page = document.documentElement;

/** Anyone who has played has a look stored. */
function isNewcomer(): boolean {
  return !location.hash && isUnset("look");
}

/** The early script calls it, and so does the loader, as that one may be forbidden. */
export function showFirstDeal(): void {
  if (!isNewcomer() || page.hasAttribute("data-newcomer")) return;
  page.toggleAttribute("data-newcomer", true);
  const whileWaiting = <K extends keyof WindowEventMap>(kind: K, act: (event: WindowEventMap[K]) => void) =>
    addEventListener(kind, (event) => page.hasAttribute("data-open") || act(event));
  // A link may be pasted, or another tab may get there first.
  const reconsider = () => isNewcomer() || page.removeAttribute("data-newcomer");
  whileWaiting("hashchange", reconsider);
  whileWaiting("storage", reconsider);
  whileWaiting("pointerdown", press);
  whileWaiting("pointerup", release);
  whileWaiting("click", ({ target }) => {
    const button = (target as Element).closest(".tool[data-action]");
    if (button) mark("button", [button]);
  });
}

function mark(role: "from" | "to" | "button", elements: Iterable<Element>): void {
  for (const was of document.querySelectorAll(`[data-early="${role}"]`)) was.removeAttribute("data-early");
  for (const element of elements) element.setAttribute("data-early", role);
}

/** A finger's events all go to where it came down, so the column is found by its place. */
function columnUnder({ isPrimary, button, clientX, clientY }: PointerEvent): Element | null | undefined {
  if (!isPrimary || button !== 0) return undefined;
  return document.elementFromPoint(clientX, clientY)?.closest("[data-column]");
}

const frontCard = "[data-first-row]:last-child";

function press(event: PointerEvent): void {
  const column = columnUnder(event);
  if (!column) return;
  const from = document.querySelector('[data-early="from"]');
  const awaitsTarget = from && !column.contains(from) && !document.querySelector('[data-early="to"]');
  if (awaitsTarget || column.querySelector('[data-early="to"]')) return;
  const row = (event.target as HTMLElement).dataset.firstRow;
  mark("to", []);
  mark("from", column.querySelectorAll(row ? `[data-first-row="${row}"]` : frontCard));
}

function release(event: PointerEvent): void {
  const column = columnUnder(event);
  const from = document.querySelector('[data-early="from"]');
  if (column && from && !column.contains(from)) mark("to", column.querySelectorAll(frontCard));
}
