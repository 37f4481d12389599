// The address bar: links in, and the game that this tab shows.
import type { Host } from "go:protocol";
import { scope } from "./local.ts";
import { report } from "./report.ts";

const tabKey = `${scope}:game`;

/** Undoes percent-encoding as a form's value would be read, which never throws. */
function fragment(address = location.href): string {
  const escaped = new URL(address).hash.replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`link=${escaped}`).get("link") ?? "";
}

export function followLinks(): void {
  // By the time of the event, markTab may have taken the link out of the address.
  addEventListener("hashchange", (event) => report("link", fragment(event.newURL)));
  addEventListener("popstate", ({ state }) => {
    if (state?.mark && !location.hash) report("travelled", String(state.mark));
  });
}

export const addressHost = {
  address: () => location.href.replace(/[?#].*/s, ""),
  fragment,
  tabGame(): string {
    try {
      return String(history.state?.mark ?? sessionStorage.getItem(tabKey) ?? "");
    } catch {
      return ""; // storage is blocked
    }
  },
  markTab(mark, lasting): void {
    if (history.state?.mark === mark && !location.hash) return;
    try {
      history.replaceState({ mark }, "", location.pathname + location.search);
      if (lasting) sessionStorage.setItem(tabKey, mark);
    } catch {
      // Browsers limit how often and how much. A reload then opens an earlier mark's game, or the latest.
    }
  },
} satisfies Partial<Host>;
