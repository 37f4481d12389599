// A newcomer's wait for the download. The level that they choose becomes the link that the game opens.
import { recall } from "./local.ts";

export function fillTheWait(): void {
  const panel = document.querySelector<HTMLElement>("[data-waiting]");
  const hasPlayed = recall("look") !== "";
  if (!panel || hasPlayed || location.hash) return;

  const levels = [...panel.querySelectorAll("button")];
  const press = (suits: string) => {
    for (const level of levels) level.setAttribute("aria-pressed", String(level.value === suits));
  };
  const defaults = new URLSearchParams(document.documentElement.dataset.defaults);
  const game = defaults.has("game") ? `${defaults.get("game")}-` : "";
  press(defaults.get("suits") ?? "1");
  for (const level of levels) {
    level.addEventListener("click", () => {
      press(level.value);
      location.replace(`#new=${game}${level.value}`);
    });
  }
  panel.hidden = false;
}
