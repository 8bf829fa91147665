// The way back to a game that a link or a pasted deal has taken off the table.

import { refusal, say } from "../messages/say";
import { dealName } from "./format";
import { notify } from "./notices";
import type { Page } from "./page";

export function wireOffer(page: Page): void {
  let notice: HTMLElement | undefined;
  page.listen(({ state, offer }, before) => {
    // A player who plays on has answered it.
    const same = state?.key === before?.key && state?.counters.moves === before?.counters.moves;
    if (state && !same) notice?.remove();
    if (!offer) return;
    const text = offer.earlier
      ? say("page.offer.earlier", { count: offer.game.moves })
      : say("page.offer.other", { deal: dealName(offer.game) });
    const to = page.state.mode === "real" ? "side" : "menu";
    const act = () => {
      const { refused } = page.send({ to, do: "resume", key: offer.game.key });
      if (refused) notify(refusal(refused), { brief: true });
    };
    notice = notify(text, {
      brief: !offer.earlier,
      action: { label: say("page.offer.back"), act },
    });
  });
}
