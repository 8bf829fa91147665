// The list of saved games in a dialog.

import { say } from "../messages/say";
import { button, find, make } from "./dom";

export interface KeptRow {
  label: string;
  resume(): void;
  remove(): void;
}

/** Fills the list in `section`, which is hidden if there is none. Its buttons get ids from `name`. */
export function listKept(section: HTMLElement, name: string, rows: KeptRow[]): void {
  const items = rows.map((row, index) => {
    const resume = button(row.label, row.resume);
    const remove = button(say("page.remove"), row.remove);
    resume.id = `${name}-${index}`;
    remove.setAttribute("aria-describedby", resume.id);
    return make("li", "", resume, remove);
  });
  find("ul", section).replaceChildren(...items);
  section.hidden = rows.length === 0;
}
