// Follows a pointer that went down on the table, wherever it goes. Go hears no
// moves before that, nor after they have made a drag.
import { beginDrag } from "./drag.ts";
import { closest, columnOf, one } from "./elements.ts";
import { report, reportAt } from "./report.ts";
import { allowSound } from "./sound.ts";

/** Milliseconds within which a click belongs to the press before it. */
const sameGesture = 100;

let press: { first: PointerEvent; last: PointerEvent; table: DOMRect } | undefined;
let liftedAt = 0;

export function listenToPointers(): void {
  const board = one("[data-board]");
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !closest(event, "[data-board]")) return cancel();
    press = { first: event, last: event, table: board.getBoundingClientRect() };
    addEventListener("pointermove", moved);
    send("pointerDown", event);
  });
  addEventListener("pointerup", (event) => {
    if (!press) return;
    liftedAt = event.timeStamp;
    allowSound();
    send("pointerUp", event);
    if (event.pointerId === press?.first.pointerId) end();
  });
  addEventListener("pointercancel", cancel);
  addEventListener("blur", cancel);

  // Left to itself, Chromium takes a quick drag for a fling, and the next tap for the end of it.
  for (const kind of ["touchstart", "contextmenu"]) {
    board.addEventListener(kind, (event) => event.cancelable && event.preventDefault());
  }
  // A screen reader or a switch may click a column without any pointer.
  board.addEventListener("click", (event) => {
    if (columnOf(event) && event.detail === 0 && event.timeStamp - liftedAt > sameGesture) {
      report("acted", "column", String(columnOf(event)));
    }
  });
}

/** Takes rows of the list of cards, joined by spaces. */
export function startDrag(cards: string): void {
  if (!press) return;
  removeEventListener("pointermove", moved);
  beginDrag(press.first, press.last, cards.trim().split(" ").map(Number));
}

function send(kind: "pointerDown" | "pointerMoved" | "pointerUp", event: PointerEvent): void {
  if (!press) return;
  press.last = event;
  reportAt(event, kind, event.pointerId, event.clientX - press.table.x, event.clientY - press.table.y);
}

function moved(event: PointerEvent): void {
  send("pointerMoved", event);
}

function end(): void {
  press = undefined;
  removeEventListener("pointermove", moved);
}

function cancel(): void {
  if (!press) return;
  end();
  report("pointerCancelled");
}
