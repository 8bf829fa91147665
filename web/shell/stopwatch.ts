// Measures the time for which the game is in view. The engine decides whether that time counts.

const OPEN = "dialog[open], #timeline:not([hidden])";
let found: Element[] | undefined;

/** What stops the clock while it is open. Searching the page at each move would cost 1 ms. */
export function covers(): Element[] {
  found ??= [...document.querySelectorAll("dialog, #timeline")];
  return found;
}

export function inView(): boolean {
  return !document.hidden && !covers().some((cover) => cover.matches(OPEN));
}

let since: number | null = null;

/** Returns the whole milliseconds in view since the last call. Call it whenever that changes. */
export function elapsed(): number {
  const now = performance.now();
  const passed = since === null ? 0 : Math.floor(now - since);
  since = !inView() ? null : since === null ? now : since + passed;
  return passed;
}
