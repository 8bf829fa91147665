// The few kinds of element that the table is made of.

import { pieces, words } from "../messages/say";
import type { Message, Value } from "../protocol";
import type { Box } from "./geometry";

const SVG = "http://www.w3.org/2000/svg";

export function div(className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  element.append(...children);
  return element;
}

function svg(className: string, tag: string, attribute: string, value: string): SVGElement {
  const element = document.createElementNS(SVG, "svg");
  element.setAttribute("class", className);
  element.setAttribute("aria-hidden", "true");
  element.appendChild(document.createElementNS(SVG, tag)).setAttribute(attribute, value);
  return element;
}

/** A drawing from the page's sprite. */
export function symbol(className: string, id: string): SVGElement {
  return svg(className, "use", "href", `#${id}`);
}

/** The arrow on an empty stock that can be turned over. */
export function turnArrow(): SVGElement {
  const arrow = svg("turn", "path", "d", "M20 12a8 8 0 1 1-3.2-6.4L19 7.6M19.5 3v5h-5");
  arrow.setAttribute("viewBox", "0 0 24 24");
  return arrow;
}

/** A line of the legend, with its value stressed. */
export function legendLine(line: Message): HTMLElement {
  const stressed = (value: Value) => {
    const stress = document.createElement("b");
    stress.textContent = words(value);
    return stress;
  };
  return div("", ...pieces(line, stressed), " ");
}

/** Sets an attribute, or with no value removes it. An equal value is left alone. */
export function attribute(element: Element, name: string, value: string): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function position(element: HTMLElement, { x, y, width, height }: Box): void {
  const { style } = element;
  style.left = `${x}px`;
  style.top = `${y}px`;
  style.width = `${width}px`;
  style.height = `${height}px`;
}
