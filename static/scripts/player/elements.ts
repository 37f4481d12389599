// Finding the page's elements.

export function one(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Returns the element at or above an event's target that matches. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Returns the number, from 1, of the column that an event happened on, or 0. */
export function columnOf(event: Event): number {
  return Number(closest(event, "[data-column]")?.dataset.column ?? 0);
}
