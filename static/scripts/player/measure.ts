// The style sheets decide the table's size, and Go is told it.
import { one } from "./elements.ts";
import { report } from "./report.ts";

export function measure(): void {
  const board = one("[data-board]");
  const table = board.getBoundingClientRect();
  const card = one("[data-slot]").getBoundingClientRect();
  const centre = (selector: string): [number, number] => {
    const { x, y, width, height } = one(selector).getBoundingClientRect();
    return [x + width / 2 - table.x, y + height / 2 - table.y];
  };
  report(
    "resized",
    1000 * Number.parseFloat(getComputedStyle(board).animationDuration),
    table.width,
    table.height,
    card.width,
    card.height,
    devicePixelRatio,
    ...centre("[data-stock-pile]"),
    ...centre("[data-runs]"),
    document.documentElement.dataset.largePrint === "on",
  );
}

export function watchSize(): void {
  const observer = new ResizeObserver(measure);
  observer.observe(one("[data-board]"));
  observer.observe(one("[data-slot]")); // another game may have cards of another size
  observer.observe(document.body);
  matchMedia("(prefers-reduced-motion)").addEventListener("change", measure);
  measure();
}
