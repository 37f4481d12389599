// Inlined in the 404 page of a site that was built without a base URL. The page is
// written for the root of a host. Under a sub-path, this finds the site and points
// the page at it.

/** The first folder on the way to this address that has the page's own style sheet. */
async function findRoot(ownFile: string): Promise<string | undefined> {
  let root = "";
  for (const folder of location.pathname.split("/").slice(0, -1)) {
    root += `${folder}/`;
    // Offline, only the right folder answers at all.
    const response = await fetch(location.origin + root + ownFile.slice(1)).catch(() => undefined);
    if (response?.ok) return root;
  }
  return undefined;
}

function moveTo(root: string, within: ParentNode = document): void {
  // First, as the scripts that are tried again read them.
  for (const template of within.querySelectorAll("template")) moveTo(root, template.content);
  for (const attribute of ["data-root", "href", "src"]) {
    for (const element of within.querySelectorAll(`[${attribute}^="/"]:not([${attribute}^="//"])`)) {
      // A script is only ever tried once, so it takes a new one.
      const moved = element instanceof HTMLScriptElement ? document.createElement("script") : element;
      moved.setAttribute(attribute, root + element.getAttribute(attribute)?.slice(1));
      if (moved !== element) element.replaceWith(moved);
    }
  }
}

const styleSheet = document.querySelector('link[rel="stylesheet"][href^="/"]')?.getAttribute("href");
if (styleSheet) {
  void findRoot(styleSheet).then((root) => {
    if (root && root !== "/") moveTo(root);
  });
}
