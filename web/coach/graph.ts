// A review's findings: the chance over the game, each move's judgement, and the costliest moves.

import { language, words } from "../messages/say";
import type { Findings } from "../protocol";
import { find, make, setText } from "../shell/dom";
import { writeCaption } from "./caption";

export class Graph {
  private readonly moves = find("#timeline-pins");
  private decisions = "";

  constructor(private readonly go: (stop: number) => void) {}

  draw(findings: Findings | null, last: number): void {
    const { chances = [], judgements = [], text = null, done = true } = findings ?? {};
    const across = (stop: number) => (100 * stop) / (last || 1);
    const line = chances.map((chance, stop) => `${across(stop)},${100 - chance}`).join(" ");
    find("#timeline-graph polyline").setAttribute("points", line);
    find("#timeline-graph polygon").setAttribute(
      "points",
      line && `0,100 ${line} ${across(chances.length - 1)},100`,
    );
    while (this.moves.childElementCount > judgements.length) this.moves.lastChild?.remove();
    judgements.forEach((judgement, stop) => {
      const pin = (this.moves.children[stop] ?? this.moves.appendChild(make("i"))) as HTMLElement;
      if (judgement) pin.dataset.judgement = judgement;
      else delete pin.dataset.judgement;
      pin.style.left = `${across(stop)}%`;
      pin.style.bottom = `${chances[stop] ?? 0}%`;
    });
    writeCaption(find("#timeline-finding"), text);
    find("#timeline").classList.toggle("judging", !done);
    this.list(findings);
  }

  /** Buttons are kept from one drawing to the next, since one may be being pressed. */
  private list(findings: Findings | null): void {
    const { decisions = [] } = findings ?? {};
    const listed = JSON.stringify([decisions, language()]);
    if (listed === this.decisions) return;
    this.decisions = listed;
    const list = find("#decisions");
    while (list.childElementCount > decisions.length) list.lastChild?.remove();
    decisions.forEach(({ stop, label, text }, index) => {
      const named = (list.children[index] ?? list.appendChild(make("button"))) as HTMLElement;
      const [head, why] = [make("b"), make("span")];
      setText(head, words(label));
      writeCaption(why, text);
      named.replaceChildren(head, " ", why);
      named.onclick = () => this.go(stop);
    });
  }
}
