// The coach's screens: the review's graph and words, and the list of puzzles.
import type { Host } from "go:protocol";
import { closest, one } from "./elements.ts";
import { remember } from "./local.ts";
import { report } from "./report.ts";
import { solverFile } from "./solver-files.ts";

/** A press anywhere on the graph moves its slider, which Safari would not do by itself. */
export function listenToGraph(): void {
  let sliding = false; // a card that is dragged over the graph must not move it
  const follow = (event: PointerEvent) => {
    const slider = closest(event, "[data-graph]")?.querySelector("input");
    if (event.type === "pointerdown") sliding = Boolean(slider);
    if (!slider || !sliding || !event.buttons) return;
    const { left, width } = slider.getBoundingClientRect();
    const decision = Math.round(((event.clientX - left) / width) * Number(slider.max));
    report("input", slider.name, String(decision));
  };
  document.addEventListener("pointerdown", follow);
  document.addEventListener("pointermove", follow);
  // Chromium gives a tap to the nearest thing that listens for clicks: without this, at the graph's end, to Close.
  one("[data-graph]").addEventListener("click", () => {});
}

export const reviewHost = {
  showCaption: () => document.querySelector("[data-commentary]")?.scrollTo(0, 0),
  focusGraph: () => document.querySelector<HTMLElement>("[data-graph] input")?.focus({ preventScroll: true }),
  markLessons: (ids) => remember("lessons", ids),
  fetchPuzzles(): void {
    solverFile("puzzles").then(
      (bytes) => report("puzzles", new TextDecoder().decode(bytes)),
      () => report("puzzles", ""),
    );
  },
} satisfies Partial<Host>;
