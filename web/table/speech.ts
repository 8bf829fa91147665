// What a screen reader hears of the cards and piles.
import { listed, message, rankName, say, words } from "../messages/say";
import type { Card, PileView, TableView, Value } from "../protocol";

function named(card: Card, { base }: TableView): Value {
  return card === base?.card
    ? message("table.base", { card: { card }, name: base.name })
    : { card };
}

/** The name of a pile. One with no face-up card to speak for it says what it holds or takes. */
export function pileLabel({ label, role, cards, down, rank }: PileView, view: TableView): string {
  if (cards.length) return words(label);
  if (down) return say("table.pile.face-down", { pile: label, count: down });
  if (role === "stock" && view.draws) return say("table.pile.turns", { pile: label });
  if (rank) return say("table.pile.takes", { pile: label, rank: rankName(rank) });
  return say("table.pile.empty", { pile: label });
}

/** The name of a card. A pile's last card goes on to tell all that shows beneath it. */
export function cardLabel(pile: PileView, depth: number, view: TableView): string {
  const place = { card: named(pile.cards[depth] as Card, view), pile: pile.label };
  const count = pile.cards.length - 1 - depth;
  if (count) return say("table.card.under", { ...place, count });
  const beneath = pile.cards.slice(-pile.fan, -1).map((card) => named(card, view));
  if (pile.down) beneath.unshift(message("table.face-down", { count: pile.down }));
  if (!beneath.length) return say("table.card.alone", place);
  return say("table.card.on", { ...place, beneath: listed(beneath.reverse()) });
}

/** What is said when a run is picked up: what it is, and where it can go. */
export function lifted(run: Card[], view: TableView): string {
  const lead = run[0] as Card;
  const targets = view.piles.filter((pile) => view.lifts[lead]?.[pile.name]);
  const first = named(lead, view);
  const cards = run.length > 1 ? message("list.and-more", { first, count: run.length - 1 }) : first;
  return say("table.picked-up", { cards, piles: listed(targets.map((pile) => pile.label)) });
}

export function refused(card: Card, view: TableView, pile: PileView): string {
  return say("table.cannot-go", { card: named(card, view), pile: pile.label });
}

export function putBack(card: Card, view: TableView): string {
  return say("table.put-back", { card: named(card, view) });
}
