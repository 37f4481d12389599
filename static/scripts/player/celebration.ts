// What a win and a cleared run feel like. styles/player/wheel.css has the dance itself.
import type { Sound } from "go:protocol";
import { one } from "./elements.ts";

const pulses: Partial<Record<Sound, number[]>> = { clear: [20], win: [25, 90, 25, 90, 60] };

/** Goes with a sound, and so follows the mute. Browsers refuse it until the page has been touched. */
export function vibrate(sound: Sound): void {
  const pattern = pulses[sound];
  if (pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** Holds the result back until the wheel has turned, or until any touch or key. */
export function celebrate(): void {
  const win = one("[data-win]");
  win.toggleAttribute("data-celebrating", true);
  const listening = new AbortController();
  const end = () => {
    listening.abort();
    win.removeAttribute("data-celebrating");
  };
  const wheel = one('[data-list="wheel"]');
  const turn = wheel.getAnimations().find((animation) => animation instanceof CSSAnimation);
  for (const kind of ["pointerup", "pointercancel", "keydown"]) {
    // Captured, so that the very input that won is not heard.
    addEventListener(kind, end, { capture: true, signal: listening.signal });
  }
  if (turn) turn.finished.then(end, end);
  else end();
}
