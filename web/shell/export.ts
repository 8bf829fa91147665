// Writes what is stored to a file. It needs no Python, so it works when the game cannot start.

import { find, make, onClick } from "./dom";
import { isoDate, today } from "./format";
import { storage } from "./storage";

/** From src/winnable/app/backup.py, which reads the file. */
export function backupFormat(): {
  kind: string;
  version: number;
  prefixes: string[];
  resultFields: string[];
} {
  return JSON.parse(find("#backup").textContent ?? "");
}

export function wireExport(): void {
  onClick("[data-exports]", () => {
    const { kind, version, prefixes } = backupFormat();
    const names = prefixes.flatMap((prefix) => storage.names(prefix).split("\n")).filter(Boolean);
    const entries = Object.fromEntries(names.map((name) => [name, storage.read(name)]));
    const text = JSON.stringify({ kind, version, entries });
    const link = make("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `winnable-${isoDate(today())}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}
