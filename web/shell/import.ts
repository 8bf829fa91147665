// Hands a backup to the Python that adds it to what is stored.

import { message, say } from "../messages/say";
import type { Value } from "../protocol";
import { closeDialogs } from "./dialogs";
import { find, onClick } from "./dom";
import { backupFormat } from "./export";
import { notify } from "./notices";
import type { Page } from "./page";
import { GAMES } from "./site";

type Entry = [name: string, value: unknown];

/** Twice a version 1 backup of 100,000 results, and ten times what a browser lets a site store. */
const LARGEST_MEGABYTES = 50;
const ENTRIES_A_PART = 1000;

/** Unlike `file.text()`, this also reads UTF-16, in which an editor may have saved it again. */
function readText(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

/** Version 1 has an entry for each result, which the browser parses far faster than Python can. */
function parsedResults(entries: Entry[]): Entry[] {
  const { resultFields } = backupFormat();
  return entries.map(([name, text]) => {
    if (typeof text !== "string" || !name.startsWith("result.")) return [name, text];
    try {
      const result = JSON.parse(text);
      return [name, resultFields.map((field) => result[field])];
    } catch {
      return [name, text];
    }
  });
}

/** Cuts a backup into backups of a few entries each. Anything else is left whole, to be refused. */
function partsOf(backup: { version?: unknown; entries?: object } | null): unknown[] {
  const entries = backup?.entries?.constructor === Object ? Object.entries(backup.entries) : [];
  if (entries.length <= ENTRIES_A_PART) return [backup];
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_A_PART) }, (_, index) => {
    let some = entries.slice(index * ENTRIES_A_PART, (index + 1) * ENTRIES_A_PART);
    if (backup?.version === 1) some = parsedResults(some);
    return { ...backup, entries: Object.fromEntries(some) };
  });
}

/** Returns why the file was refused, if it was. */
async function importFile(page: Page, file: File): Promise<Value | undefined> {
  if (file.size > LARGEST_MEGABYTES * 1e6)
    return message("backup.too-large", { megabytes: LARGEST_MEGABYTES });
  let parts: unknown[];
  try {
    // The browser's parser is the strict one.
    parts = partsOf(JSON.parse(await readText(file)));
    // What is nested too deeply to be written again cannot be sent.
    JSON.stringify(parts);
  } catch {
    return message("backup.not-json");
  }
  const loaded = await page.games(GAMES).catch(() => undefined);
  if (!loaded) return message("backup.not-loaded");
  for (const [index, part] of parts.entries()) {
    if (index) await new Promise((resume) => setTimeout(resume));
    const last = index === parts.length - 1;
    const { refused } = page.send({ to: "backup", do: "import", part, first: !index, last });
    if (refused) return refused;
  }
  return undefined;
}

export function wireImport(page: Page): void {
  const input = find<HTMLInputElement>("#import-file");
  const progress = find("#statistics output");
  onClick("#import", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    input.disabled = true;
    progress.textContent = say("backup.reading");
    const fault = await importFile(page, file);
    progress.textContent = input.value = "";
    input.disabled = false;
    closeDialogs();
    if (fault) notify(say("backup.refused", { file: file.name, cause: fault }));
  });
}
