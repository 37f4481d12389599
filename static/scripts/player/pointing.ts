// Says on <html> whether the last input came from a pointer, so that focus rings show only for keys.

export function watchPointing(): void {
  const note = (pointing: boolean) => () =>
    document.documentElement.toggleAttribute("data-pointing", pointing);
  addEventListener("pointerdown", note(true), true);
  addEventListener("keydown", note(false), true);
}
