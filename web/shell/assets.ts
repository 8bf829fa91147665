import { find, make } from "./dom";
import { RELEASE, ROOT } from "./site";

/** Returns the address of a file in this release's own folder. */
export function asset(name: string): string {
  return `${ROOT}${RELEASE}/${name}`;
}

export async function fetchJson<T>(name: string): Promise<T> {
  const response = await fetch(asset(name));
  if (!response.ok) throw new Error(`${name} did not load (HTTP ${response.status})`);
  return response.json();
}

const failures = new Map<string, number>();

/** Imports one of the page's scripts. A browser remembers a failure, so each try has a new name. */
export function importScript<T>(name: string): Promise<T> {
  const failed = failures.get(name) ?? 0;
  return import(asset(name) + (failed ? `#${failed}` : "")).catch((error: unknown) => {
    failures.set(name, failed + 1);
    throw error;
  });
}

/** Runs `load` until it has once succeeded, and shares its result. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Resolves once the coach and the settings have their styles. */
export const loadStyle = /* @__PURE__ */ once(
  () =>
    new Promise((onload, onerror) => {
      const link = Object.assign(make("link"), { rel: "stylesheet", href: asset("extras.css") });
      // Ahead of any stylesheet of the host's, which has the last word.
      find("style").after(Object.assign(link, { onload, onerror }));
    }),
);
