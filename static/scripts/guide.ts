// The guide reads the same without this script, which keeps it for offline use and marks the lessons that are done.
import { keepOffline } from "./offline";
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

keepOffline((apply) => {
  const offer = document.querySelector<HTMLElement>("[data-update]");
  if (offer) {
    offer.hidden = false;
    offer.querySelector("button")?.addEventListener("click", apply);
  }
});
