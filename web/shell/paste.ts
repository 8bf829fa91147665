// The box that takes a player's own deal.

import { refusal, say } from "../messages/say";
import type { Value } from "../protocol";
import { GAMES, loadDeals } from "./deals";
import { closeDialogs, offerDialog } from "./dialogs";
import { checkedRadio, checkRadio, find, onClick } from "./dom";
import { notify } from "./notices";
import type { Page } from "./page";

export function wirePaste(page: Page): void {
  const dialog = find("#paste");
  const box = find<HTMLTextAreaElement>("#paste-text");

  function showFault(fault: Value): void {
    find("#paste-fault").textContent = fault ? refusal(fault) : "";
    box.setAttribute("aria-invalid", String(Boolean(fault)));
  }

  offerDialog("paste", async () => {
    await Promise.all([page.extras(), loadDeals(GAMES)]);
    checkRadio(dialog, "paste-game", page.state.game);
    showFault("");
  });
  onClick("#paste-open", () => {
    const game = checkedRadio(dialog, "paste-game");
    const { refused = "" } = page.send({ to: "paste", do: "deal", game, text: box.value });
    showFault(refused);
    if (refused) return;
    closeDialogs();
    // The coach gives the verdict on any other deal.
    if (page.state.dealVerdict === "certified") {
      notify(say("page.pasted-certified"), { brief: true });
    }
  });
}
