// Small helpers over the DOM. Text only ever goes in as text.

/** Returns an element that the page's HTML is known to hold. */
export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Resolves once all of the HTML is there. The page's script runs before its dialogs have come. */
export function wholePage(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(label: string, act: () => void, className = ""): HTMLButtonElement {
  const made = make("button", className, label);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

export function onClick(selector: string, act: () => void): void {
  for (const element of document.querySelectorAll(selector)) element.addEventListener("click", act);
}

/** Leaves unchanged text alone, which spares a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves an element that is already so alone, since others watch for the change. */
export function show(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown;
}

export function checkRadio(within: ParentNode, name: string, value: string): void {
  for (const radio of within.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)) {
    radio.checked = radio.value === value;
  }
}

export function checkedRadio(within: ParentNode, name: string): string {
  return find<HTMLInputElement>(`input[name="${name}"]:checked`, within).value;
}
