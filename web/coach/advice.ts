// The note that carries the outlook and the coach's words, below the cards.

import { language, say } from "../messages/say";
import type { Advice } from "../protocol";
import { find, onClick, setText } from "../shell/dom";
import type { Page } from "../shell/page";
import { writeCaption } from "./caption";

const SILENT: Advice = {
  outlook: "",
  text: null,
  hint: "",
  chance: null,
  peeked: false,
  offer: "",
  mark: null,
  blunder: null,
};

function setHook(element: HTMLElement, name: string, value: string): void {
  if (!value) delete element.dataset[name];
  else if (element.dataset[name] !== value) element.dataset[name] = value;
}

export class AdviceNote {
  private readonly note = find("#advice");
  private shown = SILENT;
  private drawn = JSON.stringify([SILENT, language()]);

  constructor(private readonly page: Page) {
    const dismiss = () => page.send({ to: "coach", do: "dismiss" });
    onClick("#advice-close", dismiss);
    addEventListener("keydown", (event) => {
      const free = !event.defaultPrevented && !document.querySelector("dialog[open]");
      if (event.key === "Escape" && free && !this.note.hidden && page.state.mode === "game")
        dismiss();
    });
  }

  /** Whether a hint of a draw is on show, which the next tap of the stock counts down. */
  get counting(): boolean {
    return this.shown.hint === "draw";
  }

  /** Takes back what was said of the last position, until the coach has looked at the new one. */
  withdraw(): void {
    if (this.note.hidden) return;
    const stays = this.shown.outlook && !this.shown.text && this.page.state.status === "playing";
    this.draw({ ...SILENT, outlook: stays ? "thinking" : "" });
  }

  draw(advice: Advice): void {
    const drawn = JSON.stringify([advice, language()]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.shown = advice;
    const { outlook, text, hint, chance, peeked, offer } = advice;
    const { mode, settings } = this.page.state;
    const focused = this.note.contains(document.activeElement) ? document.activeElement : null;
    const chip = find("#outlook");
    const words = find("#advice-text");
    // Most answers come too soon for "Thinking" to be worth a flash.
    const waking = this.note.hidden || this.note.classList.contains("waking");
    this.note.classList.toggle("waking", waking && outlook === "thinking");
    this.note.hidden = !(outlook || text);
    this.note.classList.toggle("quiet", !text);
    // What can be said without a look at the hidden cards takes the verdict's place.
    chip.hidden = !outlook || (outlook === "unknown" && (chance !== null || mode === "real"));
    // The hook was released with this spelling.
    setHook(chip, "outlook", outlook === "unwinnable" ? "lost" : outlook);
    setText(chip, outlook && say(`coach.outlook.${outlook}`));
    setHook(words, "hint", hint);
    setHook(words, "chance", hint && String(chance ?? ""));
    words.toggleAttribute("data-peeked", peeked);
    writeCaption(words, text);
    const odds = mode === "real" ? "real.chance" : "coach.chance";
    setText(find("#chance"), chance === null ? "" : say(odds, { chance }));
    for (const button of this.note.querySelectorAll<HTMLElement>("[data-offer]")) {
      button.hidden = button.dataset.offer !== offer;
    }
    find("#advice-close").hidden = mode !== "game" || (!text && settings.outlook);
    this.note.classList.toggle("verdict", !outlook && mode === "game");
    find("#tray").classList.toggle("coaching", Boolean(outlook && text));
    // A button that goes away hands the keyboard to the one that asks what to do next.
    if (focused?.closest("[hidden]"))
      (
        this.note.querySelector<HTMLElement>("#next-problem:not([hidden])") ?? find("#hint")
      ).focus();
  }
}
