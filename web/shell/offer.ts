// The way back to a game that a link or a pasted deal has taken off the table.

import { notify } from "./notices";
import type { Page } from "./page";
import { counted, dealName } from "./words";

export function wireOffer(page: Page): void {
  let notice: HTMLElement | undefined;
  page.listen(({ state, offer }, before) => {
    // A player who plays on has answered it.
    const same = state?.key === before?.key && state?.counters.moves === before?.counters.moves;
    if (state && !same) notice?.remove();
    if (!offer) return;
    const text = offer.earlier
      ? `Your earlier attempt from here (${counted(offer.moves, "move")}) is kept.`
      : `Your game in progress (${dealName(offer)}) is kept in the menu.`;
    const act = () => {
      const { refused } = page.send("menu.resume", { key: offer.key });
      if (refused) notify(refused, { brief: true });
    };
    notice = notify(text, { brief: !offer.earlier, action: { label: "Back to it", act } });
  });
}
