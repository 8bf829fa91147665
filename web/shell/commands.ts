// The buttons that are always in reach, and the keys that press them.

import { refusal } from "../messages/say";
import type { Reply } from "../protocol";
import { keyName } from "../table/keys";
import { swallow } from "../table/taps";
import { closeDialogs } from "./dialogs";
import { find, onClick } from "./dom";
import { announce } from "./notices";
import type { Page } from "./page";
import { askFirst, withdrawStaleQuestions } from "./question";
import { showRefusal } from "./refusal";

/** Each key's button. A hidden or disabled button ignores its key too. */
const KEYS: Record<string, string> = {
  a: "#finish",
  h: "#hint",
  n: "#new-game",
  o: "#ask-outlook",
  p: "#pause",
  r: "#rewind",
  y: "#redo",
  z: "#undo",
  "?": '[data-opens="help"]',
};

/** What a held key may go on pressing: only what steps through a game, and what takes text. */
const STEPS = "#undo, #redo, #timeline-back, #timeline-on, textarea";

/** Tells a screen reader why a request was refused. True means that it was not. */
export function accepted({ refused }: Reply): boolean {
  if (refused) announce(refusal(refused));
  return !refused;
}

export function sendHome(page: Page): void {
  if (page.state.status !== "playing") return;
  const reply = page.send({ to: "play", do: "home" });
  if (!accepted(reply)) showRefusal(reply);
}

export function wireCommands(page: Page): void {
  const leaveFor = (next: "new" | "restart") => {
    const act = () => page.send({ to: "menu", do: next });
    closeDialogs();
    if (page.state.underWay) askFirst(next, page.state.counts, act);
    else act();
  };
  withdrawStaleQuestions(page);
  onClick("#new-game, [data-deals]", () => leaveFor("new"));
  onClick("#restart", () => leaveFor("restart"));
  onClick("#undo", () => page.send({ to: "play", do: "undo" }));
  onClick("#redo", () => page.send({ to: "play", do: "redo" }));
  onClick("#finish", () => page.send({ to: "play", do: "finish" }));
  onClick("#pause", () =>
    page.send({ to: "play", do: "pause", paused: page.state.status !== "paused" }),
  );
  onClick("#resume", () => page.send({ to: "play", do: "pause", paused: false }));

  addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (!key || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const selector = KEYS[key];
    if (!selector && key !== "d" && key !== "s") return;
    event.preventDefault();
    if (event.repeat && !(selector && find(selector).matches(STEPS))) return;
    if (key === "s") sendHome(page);
    else if (!selector) accepted(page.send({ to: "play", do: "move", move: "draw" }));
    else if (!find(selector).hidden) find(selector).click();
  });
  // A held key would go on to press whatever its first press brought up.
  const stopRepeats = (event: KeyboardEvent) => {
    const presses = event.repeat && ["Enter", " ", "Escape"].includes(event.key);
    if (presses && !(event.target as Element).matches(STEPS)) swallow(event);
  };
  addEventListener("keydown", stopRepeats, true);
}
