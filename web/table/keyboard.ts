// Play by keyboard or screen reader: one roving focus, which picks cards up and puts them down.

import type { Card } from "../protocol";
import { across, upOrDown } from "./arrows";
import type { Board } from "./board";
import type { TableHost } from "./control";
import { shortcut } from "./keys";
import type { Pile } from "./pile";
import { lifted, putBack, refused } from "./speech";

export class Keyboard {
  /** The pile that has the focus, and the card in it if that is not the last. */
  private at = { pile: "", card: "" };
  held: Card = "";
  private stop?: HTMLElement;

  constructor(
    private readonly board: Board,
    private readonly host: TableHost,
  ) {}

  get focused(): boolean {
    return this.board.element.contains(document.activeElement);
  }

  private get pile(): Pile {
    const { board } = this;
    return board.pile(this.at.pile) ?? board.stock ?? (board.piles[0] as Pile);
  }

  private get card(): Card {
    const { cards } = this.pile.view;
    return cards.includes(this.at.card) ? this.at.card : (cards.at(-1) ?? "");
  }

  /** Acts on a key, and tells whether it is one of the table's. */
  key(event: KeyboardEvent): boolean {
    const { key, shiftKey, repeat } = event;
    const pile = /^\d$/.test(shortcut(event)) && this.numbered(shortcut(event));
    if (pile) this.go(pile);
    else if (key.startsWith("Arrow")) this.arrow(key);
    else if (key === "Escape" && this.held) this.putBack();
    else if ((key === "Enter" || key === " ") && this.focused) {
      if (!repeat) this.activate(shiftKey);
    } else return false;
    return true;
  }

  /** Follows a screen reader to the element that it has focused or pressed. */
  follow(target: EventTarget | null): boolean {
    const { pile, card } = this.board.find(target);
    if (pile && target !== this.stop) this.go(pile, card);
    return !!pile;
  }

  /** Draws, picks up or puts down. With `quick`, the card goes where a tap would send it. */
  activate(quick = false): void {
    const { board, host, held, pile, card } = this;
    if (held) this.putDown(pile);
    else if (pile.role === "stock" && board.view.draws) host.play("draw");
    else if (!card) host.announce(pile.element.getAttribute("aria-label") ?? "");
    else if (!quick && Object.keys(board.view.lifts[card] ?? {}).length) this.pickUp(card);
    // A card that has no move is tapped, to hear why.
    else if (!host.tap(card)) this.shake(card);
  }

  /** Follows a new view: lets go of any card, and keeps the table's one tab stop in place. */
  refresh(focus: boolean): void {
    this.hold("");
    if (!this.board.piles.length) return;
    if (!this.pile.view.cards.includes(this.at.card)) this.at.card = "";
    this.moveStop(focus);
  }

  hold(card: Card): void {
    if (card === this.held) return;
    const { board } = this;
    this.held = card;
    const targets = Object.keys(board.view.lifts[card] ?? {}).map((name) => board.pile(name)?.top);
    const run = board.run(card).map((piece) => piece.element);
    board.highlight("held", run);
    board.highlight("open", targets);
  }

  /**
   * A digit's column. Zero leads to the reserve, or from cell to cell, and with a card in hand to
   * one that takes it.
   */
  private numbered(digit: string): Pile | undefined {
    const { board, held } = this;
    if (digit !== "0") return board.pile(digit);
    const cells = board.piles.filter(({ role }) => role === "cell" || role === "reserve");
    const open = cells.filter((cell) => board.view.lifts[held]?.[cell.name]);
    const stops = open.length ? open : cells;
    return stops[(stops.indexOf(this.pile) + 1) % stops.length];
  }

  private go(pile: Pile, card: Card = ""): void {
    this.at = { pile: pile.name, card: card === pile.view.cards.at(-1) ? "" : card };
    this.moveStop(true);
  }

  private moveStop(focus: boolean): void {
    const old = this.stop;
    this.stop = this.board.run(this.card)[0]?.element ?? this.pile.element;
    this.stop.tabIndex = 0;
    if (focus) this.stop.focus({ preventScroll: true });
    if (old !== this.stop) old?.removeAttribute("tabindex");
  }

  private arrow(key: string): void {
    const { board, pile } = this;
    const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    const { cards } = pile.view;
    const neighbour = cards[cards.indexOf(this.card) + step] ?? "";
    if (!this.focused) this.moveStop(true);
    else if (key === "ArrowLeft" || key === "ArrowRight") this.go(across(board.piles, pile, step));
    else if (!this.held && neighbour in board.view.lifts) this.go(pile, neighbour);
    else this.go(upOrDown(board.piles, pile, step));
  }

  private pickUp(card: Card): void {
    const { view } = this.board;
    const { cards } = this.pile.view;
    this.hold(card);
    this.host.announce(lifted(cards.slice(cards.indexOf(card)), view));
  }

  private putDown(pile: Pile): void {
    const { board, held } = this;
    const moves = board.view.lifts[held] ?? {};
    // Any foundation stands for the card's own.
    const home = board.piles.find((other) => other.role === "home" && moves[other.name]);
    const target = (pile.role === "home" && home) || pile;
    const move = moves[target.name];
    if (move) {
      this.at = { pile: target.name, card: "" };
      this.host.play(move);
    } else if (pile === board.pileOf(held)) this.putBack();
    else this.refuse(pile);
  }

  private putBack(): void {
    const { board, held } = this;
    this.hold("");
    this.go(board.pileOf(held) as Pile, held);
    this.host.announce(putBack(held, board.view));
  }

  /** Says why the card in hand cannot go to a pile. */
  private refuse(pile: Pile): void {
    const { board, host, held } = this;
    const move = board.view.refusals[held]?.[pile.name];
    if (move) host.play(move);
    else host.announce(refused(held, board.view, pile.view));
    this.shake(held);
  }

  private shake(card: Card): void {
    for (const piece of this.board.run(card)) piece.refuse();
  }
}
