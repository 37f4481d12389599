// Follows a pointer that went down on the table, wherever it goes. Go hears no
// moves before that, nor after they have made a drag.
import { beginDrag } from "./drag.ts";
import { closest, columnOf, one } from "./elements.ts";
import { report, reportAt } from "./report.ts";
import { distance, isLetGo } from "./taps.ts";

/** Milliseconds within which a click belongs to the press before it. */
const sameGesture = 100;
/** Milliseconds for which the mouse has to stay on a card to be resting there. */
const restTime = 500;

interface Press {
  first: PointerEvent;
  last: PointerEvent;
  table: DOMRect;
  onColumn: boolean;
  furthest: number;
  dragging?: boolean;
}

let press: Press | undefined;
let liftedAt = 0;

export function listenToPointers(): void {
  const board = one("[data-board]");
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !closest(event, "[data-board]")) return cancel();
    const table = board.getBoundingClientRect();
    press = { first: event, last: event, table, onColumn: isOnColumn(event), furthest: 0 };
    addEventListener("pointermove", moved);
    send("pointerDown", event);
  });
  addEventListener("pointerup", lift);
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
  watchHover(board);
}

/** Chromium does it with a made-up mouse instead, at the column's very centre, where a real one would be on a card. */
function isOnColumn(event: PointerEvent): boolean {
  if (!columnOf(event) || (event.isTrusted && event.pointerType !== "mouse")) return false;
  const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
  return distance(event, { clientX: x + width / 2, clientY: y + height / 2 }) <= 2;
}

function watchHover(board: HTMLElement): void {
  let timer = 0;
  let restingOn: EventTarget | null = null;
  const leave = () => {
    clearTimeout(timer);
    if (restingOn) report("hovered", false, 0, 0);
    restingOn = null;
  };
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.target === restingOn) return;
    leave();
    if (event.buttons || !closest(event, "[data-card]")) return;
    timer = setTimeout(() => {
      const table = board.getBoundingClientRect();
      restingOn = event.target;
      report("hovered", true, event.clientX - table.x, event.clientY - table.y);
    }, restTime);
  });
  board.addEventListener("pointerleave", leave);
  board.addEventListener("pointerdown", leave);
}

/** Takes rows of the list of cards, joined by spaces. */
export function startDrag(cards: string): void {
  if (!press) return;
  press.dragging = true;
  beginDrag(press.first, press.last, cards.trim().split(" ").map(Number));
}

function send(kind: "pointerDown" | "pointerMoved" | "pointerUp", event: PointerEvent): void {
  if (!press) return;
  press.last = event;
  const { table, onColumn, furthest } = press;
  const [x, y] = [event.clientX - table.x, event.clientY - table.y];
  reportAt(event, kind, event.pointerId, x, y, event.pointerType !== "mouse", onColumn, furthest);
}

function lift(event: PointerEvent): void {
  if (!press) return;
  liftedAt = event.timeStamp;
  send("pointerUp", event);
  if (event.pointerId === press?.first.pointerId) end();
}

function moved(event: PointerEvent): void {
  if (event.pointerId !== press?.first.pointerId) return;
  if (isLetGo(event)) {
    // While another button is down, the release comes as a move. Otherwise it was lost.
    if (event.button === 0) lift(event);
    else cancel();
    return;
  }
  press.furthest = Math.max(press.furthest, distance(event, press.first));
  if (!press.dragging) send("pointerMoved", event);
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
