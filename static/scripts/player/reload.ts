/** Makes the "Try again" links reload the page. Followed as links, they would drop the game from its address. */
export function reloadOnTryAgain(): void {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-reload], [data-loading] a");
    // The early script listens, as the loader may be what has stalled; the loader does too, as that one may be forbidden.
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    event.preventDefault();
    if (link.hash) location.hash = link.hash;
    location.reload();
  });
}
