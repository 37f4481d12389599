// The style sheets decide the table's size, and Go is told it.
import { one } from "./elements.ts";
import { report } from "./report.ts";

let reportedCover = 0;

/** Returns how much of the table's foot lies under a message that stays. */
function cover(): number {
  const notice = document.querySelector("[data-notice][data-stays]")?.getBoundingClientRect();
  if (!notice?.height) return 0;
  const table = one("[data-board]").getBoundingClientRect();
  const beside = notice.right <= table.left || notice.left >= table.right;
  return beside ? 0 : Math.max(Math.round(table.bottom - notice.top), 0);
}

export function measure(): void {
  reportedCover = cover();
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
    reportedCover,
  );
}

export function watchSize(): void {
  const observer = new ResizeObserver(measure);
  observer.observe(one("[data-board]"));
  observer.observe(one("[data-slot]")); // another game may have cards of another size
  observer.observe(one("[data-stock-pile]")); // or a stock, where the last had none
  observer.observe(document.body);
  const followNotice = () => {
    if (cover() !== reportedCover) measure();
  };
  // A passing message leaves this attribute as it is, and so moves no card.
  new MutationObserver(followNotice).observe(one("[data-notice]"), { attributeFilter: ["data-stays"] });
  matchMedia("(prefers-reduced-motion)").addEventListener("change", measure);
  measure();
}
