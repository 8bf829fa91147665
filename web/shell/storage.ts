// localStorage that never throws: what it refuses is kept in memory, so that play goes on.

import type { Settings } from "../protocol";
import { storagePrefix } from "./storage-prefix";

const PREFIX = storagePrefix();

/** What storage refused, by key; empty text is a removal. */
const unsaved = new Map<string, string>();
const staged = new Map<string, string>();
let onRefusal = () => {};

function stored(key: string): string {
  try {
    return localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => keyOf(name) ?? []);
  } catch {
    return [];
  }
}

function put(key: string, text: string): boolean {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

function tryWrite(key: string, text: string): boolean {
  return put(key, text) && (unsaved.delete(key) || true);
}

/** Makes all of these writes, or leaves storage as it was. */
function putAll(changes: [string, string][]): boolean {
  const before = changes.map(([key]) => [key, stored(key)] as const);
  const putTexts = () => changes.every(([key, text]) => !text || put(key, text));
  const clear = () => changes.every(([key]) => put(key, ""));
  // What is new goes in before what it replaces comes out, unless only that makes the room.
  if (putTexts() || (clear() && putTexts())) {
    return changes.every(([key, text]) => text || put(key, ""));
  }
  clear();
  for (const [key, text] of before) put(key, text);
  return false;
}

/** Returns our key for a name in localStorage, if the name is one of ours. */
export function keyOf(name: string | null): string | undefined {
  return name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;
}

export const storage = {
  read: (key: string): string => unsaved.get(key) ?? stored(key),

  write(key: string, text: string): boolean {
    if (!tryWrite(key, text)) {
      unsaved.set(key, text);
      onRefusal();
      return false;
    }
    // There may be room again for what was refused before.
    for (const [waiting, waitingText] of unsaved) tryWrite(waiting, waitingText);
    return true;
  },

  names(prefix: string): string {
    const names = new Set([...storedNames(), ...unsaved.keys()]);
    return [...names]
      .filter((name) => name.startsWith(prefix) && unsaved.get(name) !== "")
      .sort()
      .join("\n");
  },

  stage(key: string, text: string): void {
    staged.set(key, text);
  },

  commit(): boolean {
    const done = putAll([...staged].filter(([key, text]) => text !== stored(key)));
    if (done) for (const key of staged.keys()) unsaved.delete(key);
    staged.clear();
    return done;
  },
};

/** The settings, for what cannot wait until Python has checked them. */
export function storedSettings(): Partial<Settings> {
  try {
    return { ...JSON.parse(storage.read("settings")) };
  } catch {
    return {};
  }
}

/** Calls `warn` the first time that storage is denied or full. */
export function whenRefused(warn: () => void): void {
  onRefusal = () => {
    onRefusal = () => {};
    warn();
  };
}
