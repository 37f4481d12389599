// Reads where the markup asks for each field:
//
//   data-text="field"            the element's text
//   data-when="field"            hidden while the field is empty
//   data-bind="name=field …"     attributes; removed while empty, unless the markup gives them
//   data-style="name=field …"    properties of its style
//   <input name="field">         its value, or whether it is checked

type Setter = (element: HTMLElement, value: string) => void;

/** A way to show a field, on one of the bound elements. It holds for every copy of the markup. */
export interface Binding {
  index: number;
  set: Setter;
}

/** Returns the root, and then whatever shows a field under it. */
export function boundElements(root: HTMLElement): HTMLElement[] {
  const selector = "[data-text], [data-when], [data-bind], [data-style], input[name]";
  return [root, ...root.querySelectorAll<HTMLElement>(selector)];
}

/** Returns the bindings of each field, and empties them all. They may follow those of some earlier elements. */
export function bind(root: HTMLElement, fields = new Map<string, Binding[]>(), earlier = 0): typeof fields {
  boundElements(root).forEach((element, index) => {
    const add = (field: string | null, set: Setter) => {
      if (!field) return;
      fields.set(field, [...(fields.get(field) ?? []), { index: earlier + index, set }]);
      set(element, "");
    };
    add(element.getAttribute("data-text"), setText);
    add(element.getAttribute("data-when"), setShown);
    if (element instanceof HTMLInputElement) add(element.name, setInput);
    for (const [name, field] of pairs(element, "data-bind")) {
      const stays = element.hasAttribute(name);
      add(field, (on, value) => (value || stays ? on.setAttribute(name, value) : on.removeAttribute(name)));
    }
    for (const [name, field] of pairs(element, "data-style")) {
      add(field, (on, value) => on.style.setProperty(name, value));
    }
  });
  return fields;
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

function setShown(element: HTMLElement, value: string): void {
  element.toggleAttribute("hidden", !value);
}

function setInput(element: HTMLElement, value: string): void {
  const input = element as HTMLInputElement;
  if (input.type === "radio" || input.type === "checkbox") input.checked = input.value === value;
  else if (input.value !== value) input.value = value; // setting it would move the caret
}
