// Applies the changes that package patch writes, by putting each field where the markup asks for it:
//
//   data-text="field"            the element's text
//   data-when="field"            hidden while the field is empty
//   data-bind="name=field …"     attributes; removed while empty, unless the markup gives them
//   data-style="name=field …"    properties of its style
//   <input name="field">         its value, or whether it is checked
//   data-list="name"             a copy of its <template> for each row of that list

type Setter = (value: string) => void;

interface Row {
  element: HTMLElement;
  setters: Map<string, Setter[]>;
}

const lists = new Map<string, Row[]>();

export function draw(patch: string): void {
  const focused = document.activeElement;
  if (!lists.size) lists.set("", [bind(document.documentElement)]); // before any list has rows of its own
  const parts = patch.split("\0");
  for (let i = 0; i + 4 < parts.length; i += 4) {
    const [list = "", row, field, value = ""] = parts.slice(i, i + 4);
    const rows = lists.get(list) ?? [];
    lists.set(list, rows);
    if (field) {
      while (rows.length <= Number(row)) rows.push(bind(addRow(list)));
      for (const set of rows[Number(row)]?.setters.get(field) ?? []) set(value);
    } else {
      for (const { element } of rows.splice(Number(row))) element.remove();
    }
  }
  // When the focused button goes, the keyboard goes back to the table.
  if (
    focused &&
    (!focused.isConnected || focused.closest("[hidden]")) &&
    !document.querySelector("dialog[open]")
  ) {
    document.querySelector<HTMLElement>('[data-column][tabindex="0"]')?.focus({ preventScroll: true });
  }
}

function addRow(list: string): HTMLElement {
  const template = document.querySelector<HTMLTemplateElement>(`[data-list="${list}"] > template`);
  const row = template?.content.firstElementChild?.cloneNode(true);
  if (!(row instanceof HTMLElement)) throw new Error(`the page has no template for the list "${list}"`);
  template?.parentElement?.append(row);
  return row;
}

/** Every field starts empty. */
function bind(root: HTMLElement): Row {
  const setters = new Map<string, Setter[]>();
  const add = (field: string | null | undefined, set: Setter) => {
    if (!field) return;
    setters.set(field, [...(setters.get(field) ?? []), set]);
    set("");
  };
  const bound = root.querySelectorAll<HTMLElement>(
    "[data-text], [data-when], [data-bind], [data-style], input[name]",
  );
  for (const element of [root, ...bound]) {
    add(element.getAttribute("data-text"), (value) => setText(element, value));
    add(element.getAttribute("data-when"), (value) => element.toggleAttribute("hidden", !value));
    if (element instanceof HTMLInputElement) add(element.name, (value) => setInput(element, value));
    for (const [name, field] of pairs(element, "data-bind")) {
      const stays = element.hasAttribute(name);
      add(field, (value) =>
        value || stays ? element.setAttribute(name, value) : element.removeAttribute(name),
      );
    }
    for (const [name, field] of pairs(element, "data-style")) {
      add(field, (value) => element.style.setProperty(name, value));
    }
  }
  return { element: root, setters };
}

function pairs(element: Element, attribute: string): [name: string, field: string][] {
  return (element.getAttribute(attribute)?.match(/\S+/g) ?? []).map(
    (pair) => pair.split("=") as [string, string],
  );
}

/** Changing a text node in place spares the browser a new box for it. */
function setText(element: HTMLElement, value: string): void {
  if (value && element.firstChild instanceof Text) element.firstChild.data = value;
  else element.textContent = value;
}

function setInput(input: HTMLInputElement, value: string): void {
  if (input.type !== "text") input.checked = input.value === value;
  else if (input.value !== value) input.value = value; // setting it would move the caret
}
