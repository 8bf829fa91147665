// Chooses the page's language, fetches its words, and writes them into the HTML.

import { addTexts, LANGUAGES, language, type Texts } from "../messages/say";
import { fetchJson, once } from "./assets";
import { make, wholePage } from "./dom";
import { ROOT, SITE_LANGUAGE } from "./site";

/** The scripts' texts, and the HTML of the numbered labels (see site/labels.py). */
interface Words {
  texts: Texts;
  labels: Record<string, string>;
}

const fetchers = new Map<string, () => Promise<Words>>();
let wanted = language();
let parts = ["words"];
/** The files whose words are in the page. */
let written: string[] = [];

/** Takes `de-AT` or `DE` for `de`, unless there is a catalog for the very tag. */
export function knownLanguage(tag: unknown): string | undefined {
  // A stored setting may be anything.
  const lower = (typeof tag === "string" ? tag : "").trim().toLowerCase().replace("_", "-");
  const named = (name?: string) => LANGUAGES.find((known) => known.toLowerCase() === name);
  return named(lower) ?? named(lower.split("-")[0]);
}

/** Returns the first that the page has: of these, the site's own, and the browser's. */
export function chooseLanguage(...tags: (string | undefined)[]): string {
  const all = [...tags, SITE_LANGUAGE, ...navigator.languages, ...LANGUAGES];
  return all.map(knownLanguage).find(Boolean) as string;
}

export const wordFiles = () => parts.map((part) => `${part}-${wanted}.json`);

function fetchWords(name: string): Promise<Words> {
  const fetcher = fetchers.get(name) ?? once(() => fetchJson<Words>(name));
  fetchers.set(name, fetcher);
  return fetcher();
}

function parsed(html: string): DocumentFragment {
  const { content } = Object.assign(make("template"), { innerHTML: html });
  for (const link of content.querySelectorAll("a"))
    link.href = `${ROOT}${link.getAttribute("href")}`;
  return content;
}

function writeLabels({ labels }: Words): void {
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const start = comments.currentNode as Comment;
    const html = labels[start.data];
    if (html === undefined) continue;
    while (start.nextSibling && !(start.nextSibling instanceof Comment)) start.nextSibling.remove();
    start.after(parsed(html));
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    const html = labels[element.dataset.label ?? ""];
    if (html) element.setAttribute("aria-label", parsed(html).textContent ?? "");
  }
}

async function load(): Promise<void> {
  const names = wordFiles();
  const [files] = await Promise.all([Promise.all(names.map(fetchWords)), wholePage()]);
  // Something else was asked for meanwhile.
  if (`${names}` !== `${wordFiles()}`) return load();
  files.forEach((words, index) => {
    if (written[index] === names[index]) return;
    addTexts(words.texts);
    writeLabels(words);
  });
  written = names;
  // Even the same one would have every card styled again.
  if (language() !== wanted) document.documentElement.lang = wanted;
}

/** Resolves once the page is in this language. If it fails, the page stays as it was. */
export function speak(code: string): Promise<void> {
  wanted = code;
  return load().catch((error: unknown) => {
    if (written.length && wanted === code) wanted = language();
    throw error;
  });
}

/** Resolves once the words of the coach and of the larger dialogs have arrived too. */
export function moreWords(): Promise<void> {
  parts = ["words", "more-words"];
  return load();
}
