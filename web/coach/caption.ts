// The coach's words, with each card that they name set as a small card.

import { capitalised, pieces, words } from "../messages/say";
import type { Message, NamedCard, Value } from "../protocol";
import { make } from "../shell/dom";

const SYMBOLS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

export function smallCard({ card }: NamedCard): HTMLElement {
  const suit = card.charAt(1);
  return make("b", `named suit-${suit}`, card.charAt(0).replace("T", "10") + SYMBOLS[suit]);
}

function drawn(value: Value): (string | Node)[] {
  if (typeof value !== "object") return [words(value)];
  return "card" in value ? [smallCard(value)] : pieces(value, drawn).flat();
}

export function writeCaption(element: HTMLElement, text: Message | null): void {
  const [first = "", ...rest] = text ? drawn(text).filter(Boolean) : [];
  const caption = make("p", "", typeof first === "string" ? capitalised(first) : first, ...rest);
  if (element.textContent !== caption.textContent) element.replaceChildren(...caption.childNodes);
}
