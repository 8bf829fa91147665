// The dialog in which the player names a card that has turned up on a real table.

import { say, sentence, words } from "../messages/say";
import type { Card, Question } from "../protocol";
import { openDialog } from "../shell/dialogs";
import { button, find, make, onClick, setText } from "../shell/dom";
import { enable } from "../shell/focus";
import type { Page } from "../shell/page";
import { keyName } from "../table/keys";
import { smallCard } from "./caption";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."SHCD"];
/** The ranks that are typed as 10 to 13, by their second digit. */
const AFTER_ONE: Record<string, string> = { 0: "T", 1: "J", 2: "Q", 3: "K" };

export class CardPicker {
  private readonly dialog = find<HTMLDialogElement>("#picker");
  private readonly buttons = new Map<Card, HTMLButtonElement>();
  private asked = "";
  /** The rank that has been typed, which waits for its suit. */
  private rank = "";

  constructor(private readonly page: Page) {
    onClick("#pick", () => this.open());
    onClick("#picker-undo", () => this.step("undo"));
    onClick("#picker-redo", () => this.step("redo"));
    this.dialog.addEventListener("keydown", (event) => this.key(event));
  }

  /** Opens for each new question, and closes when there is none. */
  draw(question: Question | null): void {
    const { key, counters, canUndo, canRedo } = this.page.state;
    const asked = question ? JSON.stringify([key, counters.moves, question]) : "";
    const fresh = asked !== this.asked;
    this.asked = asked;
    if (!question) return void (fresh && this.close());
    if (!this.buttons.size) this.build();
    setText(find("#picker-title"), sentence(question.text));
    for (const [card, choice] of this.buttons) {
      enable(choice, question.cards.includes(card));
      setText(find(".unseen", choice), words({ card }));
    }
    if (!fresh) return;
    enable(find("#picker-undo"), canUndo);
    enable(find("#picker-redo"), canRedo);
    this.type("");
    this.open();
  }

  open(): void {
    if (!this.dialog.open) openDialog("picker");
    const free = [...this.buttons.values()].find(
      (choice) => !choice.matches(":disabled, [aria-disabled]"),
    );
    if (!document.activeElement?.matches(":is(#picker-cards, #picker-foot) :enabled"))
      this.focus(free);
  }

  private close(): void {
    this.dialog.close();
    // The next thing to do is a move, unless the player is stepping through the game.
    if (!document.activeElement?.matches("#undo, #redo, #table *")) {
      document.querySelector<HTMLElement>('#table [tabindex="0"]')?.focus({ preventScroll: true });
    }
  }

  private build(): void {
    for (const card of SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit))) {
      const choice = button("", () => this.name(card), `rank-${card.charAt(0)}`);
      choice.append(smallCard({ card }), make("span", "unseen"));
      choice.firstElementChild?.setAttribute("aria-hidden", "true");
      this.buttons.set(card, choice);
    }
    find("#picker-cards").append(...this.buttons.values());
  }

  private name(card: Card): void {
    const { refused } = this.page.send({ to: "side", do: "name", card });
    // The dialog may cover the table.
    const said = say(refused ? "real.taken" : "real.entered", { card: { card } });
    setText(find("#picker output"), said);
  }

  private step(way: "undo" | "redo"): void {
    this.page.send({ to: "play", do: way });
  }

  /** The cards are one stop for Tab. */
  private focus(wanted: HTMLButtonElement | undefined): void {
    for (const choice of this.buttons.values()) choice.tabIndex = choice === wanted ? 0 : -1;
    wanted?.focus();
  }

  private type(rank: string): void {
    this.rank = rank;
    setText(find("#picker output"), rank && say("real.typed", { rank: rank.replace("T", "10") }));
  }

  private key(event: KeyboardEvent): void {
    const key = keyName(event)?.toUpperCase();
    if (!key) return;
    const rank = (this.rank === "A" && AFTER_ONE[key]) || (key === "1" ? "A" : key);
    if (key.startsWith("ARROW")) this.walk(key);
    else if (event.repeat) return;
    // Half a card has been typed, which is not the one with the focus.
    else if (this.rank && (key === "ENTER" || key === " ")) this.type(this.rank);
    else if (RANKS.includes(rank)) this.type(rank);
    else if (SUITS.includes(key) && this.rank) {
      const card = this.rank + key;
      this.type("");
      this.name(card);
    } else if (key === "BACKSPACE" && this.rank) this.type("");
    else if (key === "Y") this.step("redo");
    else if (key === "BACKSPACE" || key === "Z") this.step("undo");
    else return;
    event.preventDefault();
  }

  /** Moves the focus to the next free card in a direction. */
  private walk(key: string): void {
    const all = [...this.buttons.values()];
    const from = all.findIndex((choice) => choice.tabIndex === 0);
    const ahead = /RIGHT|DOWN/.test(key) ? all.slice(from + 1) : all.slice(0, from).reverse();
    const inLine = (choice: HTMLElement) =>
      !/UP|DOWN/.test(key) || choice.offsetLeft === all[from]?.offsetLeft;
    const next = ahead.find((choice) => !choice.disabled && inLine(choice));
    if (next) this.focus(next);
    this.type("");
  }
}
