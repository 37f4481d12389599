// Applies the changes that view.Patcher writes, each to a field of a row of a list. An element with
// data-list="name" holds a copy of its <template> for each row, and the page is the one row of the
// nameless list. bind.ts says where in a row a field goes.

import { type Binding, bind, boundElements } from "./bind.ts";
import { recoverFocus } from "./focus.ts";

interface List {
  rows: Row[];
  addRow(): HTMLElement;
  fields: Map<string, Binding[]>;
}

interface Row {
  elements: HTMLElement[];
  /** The last patch to change each field. What still waits from an earlier one is dropped. */
  patches: Map<string, number>;
}

interface Change {
  list: List;
  row: Row;
  field: string;
  value: string;
  wait: number;
}

const lists = new Map<string, List>();
/** What the page's own fields show, for markup that comes later. */
const pageValues = new Map<string, string>();

let patches = 0;

export function draw(text: string): void {
  const focused = document.activeElement;
  if (!lists.size) openPage();
  const patch = ++patches;
  const waiting: Change[] = [];
  const parts = text.split("\0");
  for (let i = 0; i + 5 < parts.length; i += 5) {
    const name = parts[i] ?? "";
    const list = lists.get(name) ?? openList(name);
    const number = Number(parts[i + 1]);
    const field = parts[i + 2];
    if (!field) {
      for (const { elements } of list.rows.splice(number)) elements[0]?.remove();
      continue;
    }
    const row = list.rows[number] ?? growTo(list, number);
    row.patches.set(field, patch);
    const change = { list, row, field, value: parts[i + 3] ?? "", wait: Number(parts[i + 4]) };
    if (change.wait) waiting.push(change);
    else show(change);
  }
  showInTurn(waiting, patch, performance.now());
  recoverFocus(focused);
}

/** Parses the dialogs, if that has not been done, and makes them part of the page's row. */
export function addDialogs(): void {
  const markup = document.querySelector("[data-dialogs]");
  const list = lists.get("") ?? openPage();
  const [row] = list.rows;
  if (!markup || !row) return;
  const dialogs = document.createElement("div");
  dialogs.innerHTML = markup.textContent;
  markup.replaceWith(dialogs);
  bind(dialogs, list.fields, row.elements.length);
  row.elements.push(...boundElements(dialogs));
  for (const [field, value] of pageValues) show({ list, row, field, value, wait: 0 });
}

export function elementOf(list: string, row: number): HTMLElement | undefined {
  return lists.get(list)?.rows[row]?.elements[0];
}

function show({ list, row, field, value }: Change): void {
  if (list === lists.get("")) pageValues.set(field, value);
  for (const { index, set } of list.fields.get(field) ?? []) set(row.elements[index] as HTMLElement, value);
}

function showInTurn(changes: Change[], patch: number, start: number): void {
  if (!changes.length) return;
  const soonest = changes.reduce((wait, change) => Math.min(wait, change.wait), Infinity);
  const showSoonest = () => {
    const later: Change[] = [];
    for (const change of changes) {
      if (change.row.patches.get(change.field) !== patch) continue;
      if (change.wait > soonest) later.push(change);
      else show(change);
    }
    showInTurn(later, patch, start);
  };
  setTimeout(showSoonest, start + soonest - performance.now());
}

/** Comes before any other list has rows, whose fields would be taken for the page's. */
function openPage(): List {
  const page = document.documentElement;
  const list = { rows: [], addRow: () => page, fields: bind(page) };
  growTo(list, 0);
  lists.set("", list);
  return list;
}

function openList(name: string): List {
  const template = document.querySelector<HTMLTemplateElement>(`[data-list="${name}"] > template`);
  const holder = template?.parentElement;
  const blank = template && document.importNode(template.content, true).firstElementChild;
  if (!holder || !(blank instanceof HTMLElement))
    throw new Error(`the page has no template for the list "${name}"`);
  const addRow = () => holder.appendChild(blank.cloneNode(true) as HTMLElement);
  const list = { rows: [], addRow, fields: bind(blank) };
  lists.set(name, list);
  return list;
}

/** Adds rows up to the one with a number, which it returns. */
function growTo(list: List, number: number): Row {
  const row = { elements: boundElements(list.addRow()), patches: new Map<string, number>() };
  return list.rows.push(row) > number ? row : growTo(list, number);
}
