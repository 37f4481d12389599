// The player's one timer, today's date, and whether anyone is looking.
import { report } from "./report.ts";

export const dayLength = 86_400_000;

let timer = 0;

export function wakeAt(time: number): void {
  clearTimeout(timer);
  if (time) timer = setTimeout(() => report("woke"), time - performance.now() + 1);
}

export function localDay(millis: number): number {
  const now = new Date(millis);
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / dayLength;
}

export function watchVisibility(): void {
  const changed = () => report("shown", !document.hidden);
  document.addEventListener("visibilitychange", changed);
  addEventListener("pageshow", changed);
  addEventListener("pagehide", () => report("shown", false));
  changed();
}
