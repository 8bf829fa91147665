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
