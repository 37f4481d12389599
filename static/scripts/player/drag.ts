// Keeps dragged cards under the pointer. Nothing is decided on the way, so Go hears only how far they went.
// It moves their holders, which are never animated and so are the cheapest to restyle, and leaves them there.
import { elementOf } from "./draw.ts";

type Point = { x: number; y: number };

const offsets = new Map<number, Point>(); // of the holders that earlier drags have moved
let drag: { pointer: number; from: Point; way: Point; cards: number[] } | undefined;

/** Starts from a press, and from where it has now come to. */
export function beginDrag(press: PointerEvent, now: PointerEvent, cards: number[]): void {
  drag = {
    pointer: press.pointerId,
    from: { x: press.clientX, y: press.clientY },
    way: { x: 0, y: 0 },
    cards,
  };
  follow(now);
  addEventListener("pointermove", follow);
}

function follow(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  // Whole pixels let the cards come to rest sharp.
  drag.way = { x: Math.round(event.clientX - drag.from.x), y: Math.round(event.clientY - drag.from.y) };
  for (const card of drag.cards) {
    const { x, y } = offsetOf(card, drag.way);
    elementOf("cards", card)?.style.setProperty("translate", `${x}px ${y}px`);
  }
}

/** Returns how far the holders have moved. */
export function draggedBy(): Point {
  return drag?.way ?? { x: 0, y: 0 };
}

export function endDrag(): void {
  for (const card of drag?.cards ?? []) offsets.set(card, offsetOf(card, draggedBy()));
  removeEventListener("pointermove", follow);
  drag = undefined;
}

function offsetOf(card: number, way: Point): Point {
  const before = offsets.get(card);
  return { x: (before?.x ?? 0) + way.x, y: (before?.y ?? 0) + way.y };
}
