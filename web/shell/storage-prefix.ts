// Where in the host's localStorage this site keeps what it stores.

import { OWN_SAVES, ROOT } from "./site";

const SHARED = "winnable.";
/** A path has no space, so no site's prefix begins another's. */
const OWN = `winnable ${ROOT.pathname} `;

/** Gives the site a copy of all that was stored before it had saves of its own, or none of it. */
function inherit(): void {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(SHARED));
  const copy = (name: string) => OWN + name.slice(SHARED.length);
  try {
    for (const name of names) localStorage.setItem(copy(name), localStorage.getItem(name) ?? "");
    localStorage.setItem(`${OWN}inherited`, "1");
  } catch {
    for (const name of names) localStorage.removeItem(copy(name));
  }
}

/** A site keeps to its own saves once it has them. With no room for the copy, it goes on sharing. */
export function storagePrefix(): string {
  try {
    const inherited = () => localStorage.getItem(`${OWN}inherited`);
    if (OWN_SAVES && !inherited()) inherit();
    return inherited() ? OWN : SHARED;
  } catch {
    return SHARED;
  }
}
