// Returns the texts in the page, or in its open dialog, that cannot be read whole.
() => {
  const slack = 1.5;
  const found = new Set();
  const lines = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);

  /** Follows a line of text out through the boxes around it. Returns what shows of it, if anything. */
  function follow(element, line, complain) {
    let { left, right, top, bottom } = line;
    let scrollsDown = false;
    // A line's box is taller than its letters.
    [top, bottom] = [top + line.height / 4, bottom - line.height / 4];
    for (let box = element; box !== document.documentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const sideways = left < edge.left - slack || right > edge.right + slack;
      const upOrDown = top < edge.top - slack || bottom > edge.bottom + slack;
      if (box.matches("button") && (sideways || upOrDown)) complain("spills out of its button");
      if (style.overflowX === "visible" || style.display === "inline" || style.display === "contents")
        continue;
      // A box that the keyboard can reach, such as a wide table, is meant to scroll.
      if (sideways && box.matches("[tabindex='0'], pre") && style.overflowX !== "hidden") return undefined;
      if (sideways) complain("is cut off at the side");
      scrollsDown ||= /auto|scroll/.test(style.overflowY);
      if (upOrDown && !scrollsDown) complain("is cut off above or below");
      if (upOrDown) return undefined;
    }
    const page = document.documentElement;
    if (left < -slack || right > page.clientWidth + slack) complain("leaves the screen");
    if (bottom + scrollY > page.scrollHeight + slack) complain("is below the screen");
    return { left, right, top, bottom };
  }

  function isForTheEye(element) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let box = element; box; box = box.parentElement) {
      const { clipPath, display } = getComputedStyle(box);
      const { width, bottom } = box.getBoundingClientRect();
      if (
        clipPath.startsWith("inset(50%") ||
        (display !== "contents" && (width <= 1 || bottom + scrollY <= 0))
      )
        return false;
    }
    return true;
  }

  function floats(element) {
    return (
      element &&
      element !== scope &&
      (/sticky|fixed/.test(getComputedStyle(element).position) || floats(element.parentElement))
    );
  }

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.data.trim();
    if (!text || !isForTheEye(node.parentElement)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const shown =
        line.width > 0 && follow(node.parentElement, line, (fault) => found.add(`"${text}" ${fault}`));
      if (shown && !floats(node.parentElement)) lines.push({ ...shown, text, node });
    }
  }

  // Words under a panel that covers them, such as the win's, are not in the way.
  const inFront = ({ left, right, top, bottom, node }) => {
    const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return !front || front.contains(node) || !front.closest("[data-win], .languages");
  };
  lines.forEach((a, i) => {
    const button = a.node.parentElement.closest("button");
    const front = document.elementFromPoint((a.left + a.right) / 2, (a.top + a.bottom) / 2);
    if (
      button &&
      front &&
      !front.contains(button) &&
      !button.contains(front) &&
      inFront(a) &&
      !floats(front)
    ) {
      found.add(`"${a.text}" is covered`);
    }
    for (const b of lines.slice(i + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > slack && down > slack && inFront(a) && inFront(b)) {
        found.add(`"${a.text}" runs into "${b.text}"`);
      }
    }
  });
  return [...found];
};
