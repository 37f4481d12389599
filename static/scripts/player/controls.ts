// Buttons and form controls. The generator has checked their names against package protocol.
import type { Action } from "go:protocol";
import { closest, one } from "./elements.ts";
import { readFile } from "./files.ts";
import { report } from "./report.ts";

export function listenToControls(): void {
  document.addEventListener("click", (event) => {
    const button = closest(event, "[data-action], [data-offer]");
    if (!button) return;
    event.preventDefault();
    report(
      "acted",
      (button.dataset.action ?? button.dataset.offer) as Action,
      button.getAttribute("value") ?? "",
    );
  });
  // A script that sets the timeline may send only this.
  one("[data-timeline]").addEventListener("change", ({ target }) => {
    report("input", "timeline", (target as HTMLInputElement).value);
  });
  document.addEventListener("input", ({ target: input }) => {
    if (!(input instanceof HTMLInputElement)) return;
    if (input.type === "file") readFile(input);
    else report("input", input.name, input.type === "checkbox" && !input.checked ? "off" : input.value);
  });
}
