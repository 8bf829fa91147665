// The question that comes before a game is given up.

import { say } from "../messages/say";
import { closeDialogs, openDialog } from "./dialogs";
import { find, setText } from "./dom";
import type { Page } from "./page";

const WORDS = {
  new: ["page.ask.new", "page.ask.keep-playing", "page.ask.deal"],
  restart: ["page.ask.restart", "page.ask.keep-playing", "page.restart"],
  remove: ["page.ask.remove", "page.ask.keep-it", "page.remove"],
} as const;

/** Runs `act` if the player agrees. `counts` means that the game goes into the statistics. */
export function askFirst(about: keyof typeof WORDS, counts: boolean, act: () => void): void {
  const [title, no, yes] = WORDS[about];
  setText(find("#leave-title"), say(title));
  setText(find("#leave-not"), say(no));
  setText(find("#leave-game"), say(yes));
  find("#leave-cost").hidden = !counts;
  find("#leave-review").hidden = find("#leave-review-cost").hidden = about !== "new";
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
