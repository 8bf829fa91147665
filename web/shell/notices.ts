// Messages that never stand between the player and the cards.

import { language, say } from "../messages/say";
import { button, find, make } from "./dom";

export const SHOWN_MS = 6000;

/** Tells a screen reader. Each message is a node of its own, so a repeat is heard again. */
export function announce(text: string): void {
  const log = find("#speech");
  log.append(make("p", "", text));
  while (log.childElementCount > 3) log.firstElementChild?.remove();
}

interface NoticeOptions {
  /** Goes away by itself. */
  brief?: boolean;
  action?: { label: string; act(): void };
}

export function notify(text: string, { brief, action }: NoticeOptions = {}): HTMLElement {
  const tray = find("#notices");
  const actions = make("div", "actions");
  const notice = make("div", "notice", make("p", "", text), actions);
  // It may outlast a change of language.
  notice.lang = language();
  for (const old of tray.children) if (old.firstChild?.textContent === text) old.remove();
  if (action) {
    const act = () => {
      notice.remove();
      action.act();
    };
    actions.append(button(action.label, act, "primary"));
  }
  actions.append(button(say("page.dismiss"), () => notice.remove()));
  tray.append(notice);
  if (brief) setTimeout(() => notice.remove(), SHOWN_MS);
  return notice;
}
