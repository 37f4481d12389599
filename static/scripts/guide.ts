// The guide reads the same without this script, which keeps it for offline use and marks the lessons that are done.
import { keepOffline, newAddress } from "./offline";
import { recall } from "./player/local.ts";

// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", () => {
  const done = recall("lessons").split(" ");
  for (const mark of document.querySelectorAll<HTMLElement>("[data-lesson-done]")) {
    mark.hidden = !done.includes(mark.dataset.lessonDone ?? "");
  }
});

// The header's lists close as menus do. Without this, each closes by its own button.
const closeLists = (but?: Element | null) => {
  for (const list of document.querySelectorAll<HTMLDetailsElement>(".masthead details[open]")) {
    const holds = list.contains(but ?? null) || (list.matches(".opener") && but?.closest(".chapters"));
    if (!holds) list.open = false;
  }
};
addEventListener("click", (event) => closeLists(event.target as Element));
addEventListener("keydown", (event) => event.key === "Escape" && closeLists());

/** Whether the page has changed since it was loaded. One that the offline copy lists ends with its hash. */
async function isStale(): Promise<boolean> {
  const stamp = document.lastChild instanceof Comment ? document.lastChild.data : "";
  const today = await fetch(location.href).catch(() => undefined);
  return Boolean(today?.ok && !(await today.text()).includes(stamp));
}

function offer(selector: string, take: () => void): void {
  const line = document.querySelector<HTMLElement>(selector);
  line?.removeAttribute("hidden");
  line?.querySelector("button")?.addEventListener("click", take);
}

keepOffline({
  async update(apply) {
    if (await isStale()) offer("[data-update]", apply);
  },
  moved() {
    const hasPlayed = recall("look") !== "";
    if (hasPlayed && document.querySelector("[data-moved]"))
      offer("[data-moved]", () => location.assign(newAddress()));
    else if (location.search !== "?new-address") location.replace(newAddress()); // but never in a loop
  },
});
