/** Puts up one of the messages that layouts/player holds for a game that cannot run. */
export function fail(kind: "unsupported" | "download" | "crash", cause?: unknown): void {
  if (cause) console.error(cause);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.documentElement.dataset.failed = kind;
  document.querySelector("[data-board]")?.removeAttribute("data-ready");
  const message = document.querySelector<HTMLElement>(`[data-failure="${kind}"]`);
  message?.removeAttribute("hidden");
  message?.focus();
}
