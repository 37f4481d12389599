// The address bar: links in, and the game that this tab shows.
import type { Host } from "go:protocol";
import { report } from "./report.ts";

/** Undoes percent-encoding as a form's value would be read, which never throws. */
function fragment(address = location.href): string {
  const escaped = new URL(address).hash.replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`link=${escaped}`).get("link") ?? "";
}

export function followLinks(): void {
  // By the time of the event, markTab may have taken the link out of the address.
  addEventListener("hashchange", (event) => report("link", fragment(event.newURL)));
}

export const addressHost = {
  address: () => location.href.replace(/[?#].*/s, ""),
  fragment,
  tabGame: () => String(history.state?.mark ?? ""),
  markTab(mark): void {
    if (history.state?.mark === mark && !location.hash) return;
    try {
      history.replaceState({ mark }, "", location.pathname + location.search);
    } catch {
      // Browsers limit how often this may be called. A reload then opens the latest game.
    }
  },
} satisfies Partial<Host>;
