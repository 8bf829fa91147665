// The box that takes a player's own deal.

import { refusal, say, words } from "../messages/say";
import type { PastedEntry, Reply } from "../protocol";
import { closeDialogs } from "./dialogs";
import { button, checkedRadio, checkRadio, find, make, onClick, show } from "./dom";
import { notify } from "./notices";
import type { Page } from "./page";

/** Returns what readies the box to be opened. */
export function wirePasteBox(page: Page): () => void {
  const dialog = find("#paste");
  const box = find<HTMLTextAreaElement>("#paste-text");
  const fault = find("#paste-fault");
  const choices = find("#paste-choices");
  let certified: HTMLElement | undefined;

  function choice({ label, game, line }: PastedEntry): HTMLElement {
    if (!game) return make("li", "", make("p", "muted", refusal(label)));
    const open = () =>
      settle(page.send({ to: "paste", do: "choose", game, text: box.value, line }));
    return make("li", "", button(words(label), open));
  }

  function showRefusal({ refused = "", pasted = [] }: Reply): void {
    fault.textContent = refused ? refusal(refused) : "";
    box.setAttribute("aria-invalid", String(Boolean(refused)));
    choices.replaceChildren(...pasted.map(choice));
    show(choices, pasted.length > 0);
  }

  function settle(reply: Reply): void {
    showRefusal(reply);
    if (reply.refused) {
      fault.scrollIntoView({ block: "start" });
      return;
    }
    closeDialogs();
    // The coach gives the verdict on any other deal.
    if (page.state.dealVerdict === "certified") {
      certified = notify(say("page.pasted-certified"), { brief: true });
    }
  }

  // It speaks of "this deal", so it leaves with it.
  page.watch((state, before) => state.key !== before?.key && certified?.remove());
  onClick("#paste-open", () => {
    const game = checkedRadio(dialog, "paste-game");
    settle(page.send({ to: "paste", do: "deal", game, text: box.value }));
  });
  // They come up under the pointer, so the second half of a double click must not choose one.
  choices.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  // The choices are about the text and the game as they were.
  dialog.addEventListener("input", () => showRefusal({}));

  return () => {
    checkRadio(dialog, "paste-game", page.state.game);
    showRefusal({});
  };
}
