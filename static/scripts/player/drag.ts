// Keeps dragged cards under the pointer. Nothing is decided on the way, so Go hears only how far they went.
// It moves their holders, which are never animated and so are the cheapest to restyle, and leaves them there.
import { elementOf } from "./draw.ts";

type Point = { x: number; y: number };

const offsets = new Map<number, Point>(); // of the holders that earlier drags have moved
let drag: { pointer: number; from: Point; way: Point; cards: number[] } | undefined;

/** Starts from a press at one point in the window, which has now come to another. */
export function startDrag(pointer: number, from: Point, now: Point, cards: number[]): void {
  drag = { pointer, from, way: { x: 0, y: 0 }, cards };
  follow({ pointerId: pointer, clientX: now.x, clientY: now.y });
  addEventListener("pointermove", follow);
}

function follow(event: Pick<PointerEvent, "pointerId" | "clientX" | "clientY">): void {
  if (drag?.pointer !== event.pointerId) return;
  // Whole pixels let the cards come to rest sharp.
  drag.way = { x: Math.round(event.clientX - drag.from.x), y: Math.round(event.clientY - drag.from.y) };
  for (const card of drag.cards) {
    const { x, y } = offsetOf(card, drag.way);
    elementOf("cards", card)?.style.setProperty("translate", `${x}px ${y}px`);
  }
}

/** Returns how far the holders have moved. */
export function endDrag(): Point {
  const { cards, way } = drag ?? { cards: [], way: { x: 0, y: 0 } };
  for (const card of cards) offsets.set(card, offsetOf(card, way));
  removeEventListener("pointermove", follow);
  drag = undefined;
  return way;
}

function offsetOf(card: number, way: Point): Point {
  const before = offsets.get(card);
  return { x: (before?.x ?? 0) + way.x, y: (before?.y ?? 0) + way.y };
}
