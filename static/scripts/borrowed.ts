// Gives the player's untranslated messages their own language, so that a screen reader
// changes its voice for them. internal/site/source/fallback.go puts in the marks.

const languages = document.currentScript?.dataset.languages?.split(" ") ?? [];
const opening = "\u2068\u2060";
const marks = /(\u2068\u2060*|\u2069)/g;

/** Returns one element, which the player's next text then replaces whole. */
function marked(text: string): HTMLElement {
  const whole = document.createElement("span");
  let inner: HTMLElement = whole;
  for (const part of text.split(marks)) {
    if (part.startsWith("\u2068")) {
      inner = inner.appendChild(document.createElement("bdi"));
      const language = languages[part.length - opening.length];
      if (language) inner.lang = language;
    } else if (part === "\u2069") inner = inner.parentElement ?? whole;
    else if (part) inner.append(part);
  }
  return whole;
}

function markUp(node: Node): void {
  if (node instanceof Text && node.data.includes(opening)) {
    if (node.parentElement?.matches("option, textarea")) node.data = node.data.replace(marks, "");
    else node.replaceWith(marked(node.data));
  } else if (node instanceof HTMLElement && !(node instanceof HTMLScriptElement)) {
    // An attribute can have no language of its own.
    const name = node.getAttribute("aria-label");
    if (name?.includes(opening)) node.setAttribute("aria-label", name.replace(marks, ""));
    for (const child of [...node.childNodes]) markUp(child);
  }
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === "childList" ? addedNodes : [target]) markUp(node);
  }
}).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["aria-label"],
});
markUp(document.body);

export {};
