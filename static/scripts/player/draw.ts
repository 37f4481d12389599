// Applies the changes that package patch writes, by putting each field where the markup asks for it:
//
//   data-text="field"            the element's text
//   data-when="field"            hidden while the field is empty
//   data-bind="name=field …"     attributes; removed while empty, unless the markup gives them
//   data-style="name=field …"    properties of its style
//   <input name="field">         its value, or whether it is checked
//   data-list="name"             a copy of its <template> for each row of that list

import { recoverFocus } from "./focus.ts";

type Setter = (value: string) => void;

interface Field {
  setters: Setter[];
  /** The last patch to change it. What still waits from an earlier one is dropped. */
  patch?: number;
}

interface Change {
  field: Field;
  value: string;
  wait: number;
}

interface Row {
  element: HTMLElement;
  fields: Map<string, Field>;
}

const lists = new Map<string, Row[]>();

let patches = 0;

export function draw(text: string): void {
  const focused = document.activeElement;
  if (!lists.size) lists.set("", [bind(document.documentElement)]); // before any list has rows of its own
  const patch = ++patches;
  const waiting: Change[] = [];
  const parts = text.split("\0");
  for (let i = 0; i + 5 < parts.length; i += 5) {
    const field = find(parts[i] ?? "", Number(parts[i + 1]), parts[i + 2]);
    if (!field) continue;
    field.patch = patch;
    const change = { field, value: parts[i + 3] ?? "", wait: Number(parts[i + 4]) };
    if (change.wait) waiting.push(change);
    else show(change);
  }
  showInTurn(waiting, patch, performance.now());
  recoverFocus(focused);
}

export function elementOf(list: string, row: number): HTMLElement | undefined {
  return lists.get(list)?.[row]?.element;
}

function show({ field, value }: Change): void {
  for (const set of field.setters) set(value);
}

function showInTurn(changes: Change[], patch: number, start: number): void {
  if (!changes.length) return;
  const soonest = changes.reduce((wait, change) => Math.min(wait, change.wait), Infinity);
  const showSoonest = () => {
    const later: Change[] = [];
    for (const change of changes) {
      if (change.field.patch !== patch) continue;
      if (change.wait > soonest) later.push(change);
      else show(change);
    }
    showInTurn(later, patch, start);
  };
  setTimeout(showSoonest, start + soonest - performance.now());
}

/** Makes a list long enough for a field; or, for no field, cuts it short. */
function find(list: string, row: number, field?: string): Field | undefined {
  const rows = lists.get(list) ?? [];
  lists.set(list, rows);
  if (!field) for (const { element } of rows.splice(row)) element.remove();
  while (field && rows.length <= row) rows.push(bind(addRow(list)));
  return field ? rows[row]?.fields.get(field) : undefined;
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
  const fields = new Map<string, Field>();
  const add = (name: string | null | undefined, set: Setter) => {
    if (!name) return;
    fields.set(name, { setters: [...(fields.get(name)?.setters ?? []), set] });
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
  return { element: root, fields };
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
