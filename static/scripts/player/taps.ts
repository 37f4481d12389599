// Makes buttons safe for unsteady hands. Package input does the same for the cards, and gives the figures.
//
//   - A finger that comes down again on a button at once has bounced, and is ignored.
//   - So is any press on what has only just come under the pointer, such as a dialog.
//   - A finger that drifts still presses its button, though a browser takes that for a swipe.
//   - Undo and Redo repeat while they are held.
import type { Action } from "go:protocol";
import { closest } from "./elements.ts";
import { report } from "./report.ts";

let limits = { bounceTime: 0, freshTime: 0, drift: 0, steadyDrift: 0 };
/** Milliseconds to each repeat. The first stands for the click, so that a slow press does no more than a quick one. */
const repeats = [500, 500, 300, 200];
const fastestRepeat = 120;

const pressable = "button, a[href], label, summary";

type Place = Pick<MouseEvent, "clientX" | "clientY">;

interface Press {
  down: PointerEvent;
  up?: Place & { timeStamp: number };
  control: EventTarget | null;
  scrolled?: boolean;
  /** The finger has been too far away for a tap. */
  strayed?: boolean;
  /** Nothing more is to come of it. */
  spent?: boolean;
}

let press: Press | undefined;
let last: Press | undefined; // that was taken
let repeating = 0;

/** Comes before all other listeners, so that they never hear an ignored press. */
export function guardTaps(bounceTime: number, freshTime: number, drift: number, steadyDrift: number): void {
  limits = { bounceTime, freshTime, drift, steadyDrift };
  const listen = <K extends keyof WindowEventMap>(kind: K, handle: (event: WindowEventMap[K]) => void) =>
    addEventListener(kind, (event) => event.isTrusted && handle(event), { capture: true, passive: false });
  listen("pointerdown", begin);
  listen("pointerup", end);
  listen("pointercancel", end);
  listen("touchend", pressAfterDrift);
  listen("mousedown", (event) => press?.spent && !press.up && swallow(event));
  listen("click", (event) => press?.spent && event.detail > 0 && swallow(event));
  listen("contextmenu", (event) => repeating && event.preventDefault());
  listen("scroll", () => press && !press.spent && Object.assign(press, { scrolled: true }));
  listen("pointermove", (event) => repeating && isLetGo(event) && stopRepeating());
  addEventListener("touchmove", noteStraying, { capture: true, passive: true });
  listen("blur", (event) => event.target === window && stopRepeating());
  listen("keydown", () => {
    press = last = undefined;
  });
}

function begin(down: PointerEvent): void {
  stopRepeating();
  press = { down, control: closest(down, `${pressable}, [data-board]`) ?? down.target };
  if (down.button !== 0) return;
  if (isUnmeant(press)) {
    press.spent = true;
    swallow(down);
    return;
  }
  last = press;
  const button = closest(down, '[data-action="undo"], [data-offer="redo"]');
  if (button) repeat(press, (button.dataset.action ?? button.dataset.offer) as Action, 0);
}

function end(up: PointerEvent): void {
  stopRepeating();
  if (!press) return;
  press.up = up;
  if (press.spent && press !== last) swallow(up);
}

function isUnmeant({ down, control }: Press): boolean {
  if (!last?.up || last.scrolled) return false;
  const gap = down.timeStamp - last.up.timeStamp;
  if (control !== last.control) {
    return (
      gap < limits.freshTime && Math.min(distance(down, last.down), distance(down, last.up)) <= limits.drift
    );
  }
  // A mouse does not bounce, and quick clicks on Undo are meant. Only the stock is never meant twice.
  return (
    gap < limits.bounceTime &&
    closest(down, down.pointerType === "mouse" ? "[data-stock]" : pressable) !== null
  );
}

function noteStraying(event: TouchEvent): void {
  const finger = event.touches[0];
  if (press && finger && distance(finger, press.down) > limits.drift) press.strayed = true;
}

/** Touch events go on after the browser has taken a drifting pointer for a swipe, and cancelled it. */
function pressAfterDrift(event: TouchEvent): void {
  const finger = event.changedTouches[0];
  if (!press || !finger || event.touches.length) return;
  const { clientX, clientY } = finger;
  press.up = { clientX, clientY, timeStamp: event.timeStamp };
  const button = !press.spent && driftedOn(press, finger);
  if (button) Object.assign(press, { spent: true, scrolled: false });
  if (press.spent && event.cancelable) event.preventDefault();
  if (button) button.click();
}

/** Returns the button that a touch was meant for, unless the browser can be left to click it. */
function driftedOn({ control, down, scrolled, strayed }: Press, end: Place): HTMLElement | false {
  if (!(control instanceof HTMLElement) || !control.matches(pressable)) return false;
  const moved = distance(end, down);
  // A drift scrolls a list a little. A finger that is still has only stopped one.
  if (scrolled) return !strayed && moved > limits.steadyDrift && moved <= limits.drift && control;
  const stayed =
    moved <= limits.drift || control.contains(document.elementFromPoint(end.clientX, end.clientY));
  // Around the table the click is always ours: Chromium drops the first one after a swipe.
  return stayed && (moved > limits.steadyDrift || control.matches("main button")) && control;
}

function repeat(held: Press, action: Action, count: number): void {
  repeating = setTimeout(() => {
    held.spent = true;
    report("acted", action, count ? "held-down" : "");
    repeat(held, action, count + 1);
  }, repeats[count] ?? fastestRepeat);
}

function stopRepeating(): void {
  clearTimeout(repeating);
  repeating = 0;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Reports whether a mouse has moved with its main button up. */
export function isLetGo(move: PointerEvent): boolean {
  return move.isTrusted && move.pointerType === "mouse" && !(move.buttons & 1);
}

export function distance(a: Place, b: Place): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
