// The panel that steps through a review, or through a win being shown. It borrows the table.

import { say, sentence, words } from "../messages/say";
import type { TimelineView } from "../protocol";
import { find, onClick, setText, show } from "../shell/dom";
import { announce } from "../shell/notices";
import type { Page } from "../shell/page";
import type { TableControl } from "../table/control";
import { shortcut } from "../table/keys";
import { writeCaption } from "./caption";
import { Graph } from "./graph";

/** Milliseconds on each stop while playing: a card's move takes longer to take in than a draw. */
const MOVE_MS = 750;
const DRAW_MS = 400;
/** The keys that would play the game behind the timeline. */
const GAME_KEYS = /^[adhopsyz]$/;

/** At either end of a review, the game in a sentence stands for the stop's own words. */
function captionOf({ text, findings }: TimelineView): string {
  return sentence(text ?? findings?.text ?? "");
}

export class TimelinePanel {
  private readonly panel = find("#timeline");
  private readonly slider = find<HTMLInputElement>("#timeline-slider");
  private readonly graph = new Graph((stop) => {
    this.stopAt(stop, false);
    this.speak();
  });
  private shown: TimelineView | null = null;
  /** The view that the table was last given, as JSON. */
  private onTable = "";
  private playing = false;
  private timer = 0;

  constructor(
    private readonly page: Page,
    private readonly table: TableControl,
  ) {
    onClick("#timeline-close", () => page.send({ to: "coach", do: "dismiss" }));
    onClick("#timeline-back", () => this.step(-1));
    onClick("#timeline-on", () => this.step(1));
    onClick("#timeline-play", () => this.toggle());
    onClick("#take-over", () => page.send({ to: "coach", do: "take_over" }));
    this.slider.oninput = () => this.stopAt(this.slider.valueAsNumber, false);
    addEventListener("keydown", (event) => this.key(event), true);
  }

  /** Call when something else has drawn on the table. */
  forgetTable(): void {
    this.onTable = "";
  }

  /** `tableDrawn` means that the game's own position has just been put back on the table. */
  draw(timeline: TimelineView | null, tableDrawn: boolean): void {
    const before = this.shown;
    if (JSON.stringify(timeline) === JSON.stringify(before) && (this.onTable || !before)) return;
    this.shown = timeline;
    show(this.panel, timeline !== null);
    document.body.classList.toggle("reviewing", timeline !== null);
    if (timeline) this.show(timeline, before);
    else this.close(tableDrawn);
  }

  private show(timeline: TimelineView, before: TimelineView | null): void {
    const view = JSON.stringify(timeline.table);
    const near = timeline.kind === before?.kind && Math.abs(timeline.at - before.at) <= 1;
    if (view !== this.onTable) this.table.show(timeline.table, near ? "slide" : "jump");
    this.onTable = view;
    this.table.enable(false);
    this.fill(timeline);
    if (timeline.kind === before?.kind) return;
    this.play(timeline.kind === "solution");
    find(this.playing ? "#timeline-play" : "#timeline-slider").focus();
  }

  private close(tableDrawn: boolean): void {
    const { table, status } = this.page.state;
    this.play(false);
    if (this.onTable && !tableDrawn) this.table.show(table, "jump");
    this.forgetTable();
    this.table.enable(status === "playing");
    find(status === "won" ? "#victory" : "#hint").focus();
  }

  private fill(timeline: TimelineView): void {
    const { kind, at, last, findings, summary, text, warning, canShow } = timeline;
    const focused = document.activeElement;
    setText(find("#timeline-title"), say(`coach.timeline.${kind}`));
    setText(find("#timeline-summary"), summary ? words(summary) : "");
    writeCaption(find("#timeline-text"), text);
    writeCaption(find("#timeline-warning"), warning);
    this.panel.dataset.kind = kind;
    this.slider.max = String(last);
    this.slider.value = String(at);
    this.slider.setAttribute("aria-valuetext", captionOf(timeline));
    this.graph.draw(findings, last);
    const won = this.page.state.status === "won";
    const finished = at === last && (won || kind === "solution");
    find("#timeline-show").hidden = !canShow;
    find("#take-over").hidden = won;
    find<HTMLButtonElement>("#timeline-show").disabled = finished;
    find<HTMLButtonElement>("#take-over").disabled = finished;
    if (focused?.matches("#timeline :disabled")) this.slider.focus();
  }

  private play(playing: boolean): void {
    this.playing = playing;
    clearTimeout(this.timer);
    const button = find("#timeline-play");
    button.setAttribute("aria-label", say(playing ? "coach.pause" : "coach.play"));
    button.classList.toggle("playing", playing);
    if (playing) this.timer = setTimeout(() => this.tick(), this.pace());
  }

  private pace(): number {
    return this.shown?.mark?.card === "" ? DRAW_MS : MOVE_MS;
  }

  private tick(): void {
    // A win is not played out with nobody watching.
    const watched = !document.hidden && !document.querySelector("dialog[open]");
    if (this.shown && watched)
      this.page.send({ to: "coach", do: "go", stop: this.shown.at + 1, playing: true });
    const goesOn = ({ at, last, findings }: TimelineView) =>
      at < last && (findings?.judgements[at] || "good") === "good";
    this.play(watched && this.shown !== null && goesOn(this.shown));
    if (!this.playing) this.speak();
  }

  private toggle(): void {
    if (!this.playing && this.shown?.at === this.shown?.last) this.stopAt(0, false);
    this.play(!this.playing);
    if (!this.playing) this.speak();
  }

  private step(by: number): void {
    this.stopAt((this.shown?.at ?? 0) + by, by > 0);
    this.speak();
  }

  private stopAt(stop: number, playing: boolean): void {
    this.play(false);
    this.page.send({ to: "coach", do: "go", stop, playing });
  }

  private speak(): void {
    if (this.shown) announce(captionOf(this.shown));
  }

  private key(event: KeyboardEvent): void {
    if (!this.shown || event.altKey || document.querySelector("dialog[open]")) return;
    const key = shortcut(event);
    const by = { arrowleft: -1, arrowright: 1 }[key];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
    } else if (key === "escape") this.page.send({ to: "coach", do: "dismiss" });
    else if (key === "p" && !event.repeat) this.toggle();
    else if (by && event.target !== this.slider) this.step(by);
    else if (!GAME_KEYS.test(key)) return;
    event.preventDefault();
  }
}
