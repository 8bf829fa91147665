// Puts messages into words. The site build declares the catalog ahead of the page's script.

import type { Message, NamedCard, Value } from "../protocol";
import type { Placeholders } from "./ids";

/** Each message's text, or its plural forms. */
export type Texts = Record<string, string | string[]>;

declare const TEXTS: Texts;
/** Each catalog's Plural-Forms expression. */
declare const PLURALS: Record<string, (count: number) => number | boolean>;

export const LANGUAGES = Object.keys(PLURALS);

/** The code of the language that the page is in. */
export const language = () => document.documentElement.lang;

type Values<Id extends keyof Placeholders> = [Placeholders[Id]] extends [never]
  ? []
  : [Record<Placeholders[Id], Value>];

export function addTexts(texts: Texts): void {
  Object.assign(TEXTS, texts);
}

export function message<Id extends keyof Placeholders>(id: Id, ...values: Values<Id>): Message {
  return { id, values: values[0] ?? {} };
}

/** Returns a message's own words, with what `fill` makes of each value between them. */
export function pieces<T>({ id, values }: Message, fill: (value: Value) => T): (string | T)[] {
  const forms = TEXTS[id];
  const form = Number(PLURALS[language()]?.(values.count as number));
  const text = Array.isArray(forms) ? forms[form] : forms;
  if (text === undefined) throw new Error(`the catalog has no ${id}`);
  return text.split(/[{}]/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    // `{count:,}` groups the digits, as the language does.
    const [name = "", grouped] = piece.split(":");
    return fill(grouped ? Number(values[name]).toLocaleString(locale()) : (values[name] ?? ""));
  });
}

/** Names a rank in notation: `Q`, `T`. */
export function rankName(rank: string): Message {
  return { id: `rank.${rank}`, values: {} };
}

function cardName({ card }: NamedCard): Message {
  const suit = { id: `suit.${card.charAt(1)}`, values: {} };
  return message("card.name", { rank: rankName(card.charAt(0)), suit });
}

export function words(value: Value): string {
  if (typeof value !== "object") return String(value);
  return pieces("card" in value ? cardName(value) : value, words).join("");
}

export function say<Id extends keyof Placeholders>(id: Id, ...values: Values<Id>): string {
  return words(message(id, ...values));
}

/** How numbers and dates are written: as the catalog says, in the player's region if it names none. */
export function locale(): string {
  const own = say("page.locale");
  return navigator.languages.find((tag) => tag.startsWith(`${own}-`)) ?? own;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(value: Value): string {
  return capitalised(words(value));
}

/** Writes the cause of a refusal, which is a clause, as a sentence, unless it ends as one. */
export function refusal(cause: Value): string {
  const text = sentence(cause);
  return /\p{Sentence_Terminal}$/u.test(text) ? text : say("page.refusal", { cause: text });
}

/** Joins at least one item with commas. */
export function listed(items: Value[]): Value {
  return items.reduce((first, last) => message("list.comma", { first, last }));
}
