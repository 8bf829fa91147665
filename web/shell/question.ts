// The question that comes before a game is given up.

import { closeDialogs, openDialog } from "./dialogs";
import { find, setText } from "./dom";
import type { Page } from "./page";

const WORDS = {
  new: ["Leave this game?", "Keep playing", "Deal new cards"],
  restart: ["Start this deal again?", "Keep playing", "Restart"],
  remove: ["Remove this game?", "Keep it", "Remove"],
} as const;

/** Runs `act` if the player agrees. `counts` means that the game goes into the statistics. */
export function askFirst(about: keyof typeof WORDS, counts: boolean, act: () => void): void {
  const [title, no, yes] = WORDS[about];
  setText(find("#leave-title"), title);
  setText(find("#leave-not"), no);
  setText(find("#leave-game"), yes);
  find("#leave-cost").hidden = !counts;
  find("#leave-review").hidden = about !== "new";
  find("#leave-game").onclick = () => {
    closeDialogs();
    act();
  };
  openDialog("leave");
}

/** Another tab may change the game on the table, and then the question is not about that one. */
export function withdrawStaleQuestions(page: Page): void {
  page.watch((state, before) => {
    const changed = state.key !== before?.key || state.underWay !== before.underWay;
    if (changed) find<HTMLDialogElement>("#leave").close();
  });
}
