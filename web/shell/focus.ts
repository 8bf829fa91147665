// The keyboard's focus is never left on something that has gone, or on nothing.

import { swallow } from "../table/taps";

/** Where the game takes keys: whatever covers the table, or else the table's one tab stop. */
const PLACES = [
  "dialog[open] button",
  "#timeline:not([hidden]) input",
  "#paused:not([hidden]) button",
  "#victory:not([hidden])",
  '#table [tabindex="0"]',
];
const GONE = ":disabled, [hidden], [hidden] *, dialog:not([open]) *, .veiled #table *";

/** A button that has the keyboard keeps it, so that one Enter too many does nothing. */
export function enable(button: HTMLButtonElement, enabled: boolean): void {
  const holds = !enabled && button.matches(":focus-visible");
  button.disabled = !enabled && !holds;
  if (holds) button.setAttribute("aria-disabled", "true");
  else button.removeAttribute("aria-disabled");
}

export function keepFocus(): void {
  let last: Element | undefined;
  addEventListener("focusin", ({ target }) => (last = target as Element));

  const rescue = (changes: MutationRecord[]) => {
    const active = document.activeElement ?? document.body;
    if (active !== document.body && !active.matches(GONE)) return;
    const lost = last && (!last.isConnected || last.matches(GONE));
    if (!lost && !changes.some(({ target }) => (target as Element).id === "paused")) return;
    const places = PLACES.map((place) => document.querySelector<HTMLElement>(place));
    places.find(Boolean)?.focus({ preventScroll: true });
  };
  const watched = {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "open"],
  };
  new MutationObserver(rescue).observe(document.body, watched);

  const refuse = (event: Event) => {
    if ((event.target as Element).closest("[aria-disabled]")) swallow(event);
  };
  addEventListener("click", refuse, true);
}
