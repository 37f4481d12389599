/** In a frame, links that leave the player open in a new tab, as the frame has no way back to the table. */
export function openLinksOutsideFrame(): void {
  if (self === top) return;
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]:not([data-language], [download])");
    if (!(link instanceof HTMLAnchorElement)) return;
    if (link.origin !== location.origin || link.pathname !== location.pathname) link.target = "_blank";
  });
}
