// The statistics dialog.

import { say, words } from "../messages/say";
import type { Result, Statistics } from "../protocol";
import type { DialogContent } from "./dialogs";
import { checkedRadio, checkRadio, find, make } from "./dom";
import { clock, measureText, percentText } from "./format";
import type { Page } from "./page";

function figures(statistics: Statistics): [string, string][] {
  const { played, won, best } = statistics;
  const all: [string, string][] = [
    [say("page.statistics.played"), say("page.number", { number: played })],
    [say("page.statistics.won"), say("page.number", { number: won })],
    [say("page.statistics.rate"), percentText(statistics.rate)],
    [say("page.statistics.streak"), say("page.number", { number: statistics.streak })],
    [
      say("page.statistics.longest-streak"),
      say("page.number", { number: statistics.longestStreak }),
    ],
    [say("page.statistics.assisted"), say("page.number", { number: statistics.assisted })],
    [say("page.statistics.best-time"), measureText("seconds", best.seconds)],
    [say("page.statistics.fewest-moves"), measureText("moves", best.moves)],
  ];
  return statistics.scored
    ? [...all, [say("page.statistics.best-score"), measureText("score", best.score)]]
    : all;
}

function bar(kind: string, text: string, share: number): HTMLElement {
  const item = make("li", kind, make("span", "unseen", text));
  item.title = text;
  item.style.height = `${Math.max(8, 100 * share)}%`;
  return item;
}

function resultBar(result: Result, longest: number): HTMLElement {
  const outcome = !result.won ? "lost" : result.assisted ? "assisted" : "won";
  const text = say(`page.result.${outcome}`, { time: clock(result.seconds), count: result.moves });
  return bar(outcome, text, result.seconds / longest);
}

function costBar(cost: number, costliest: number): HTMLElement {
  return bar(
    cost ? "costly" : "won",
    say("page.statistics.cost", { count: cost }),
    cost / costliest,
  );
}

export function wireStatistics(page: Page): DialogContent {
  const dialog = find("#statistics");

  function draw(): void {
    const game = checkedRadio(dialog, "statistics-game");
    const { statistics } = page.send({ to: "records", do: "statistics", game });
    if (!statistics) return;
    const { recent, costs, trend, practice } = statistics;
    const longest = Math.max(1, ...recent.map((result) => result.seconds));
    const pairs = figures(statistics).map(([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    );
    find("#figures").replaceChildren(...pairs);
    find("#chart").replaceChildren(...recent.map((result) => resultBar(result, longest)));
    find("#recent").hidden = recent.length === 0;
    const costliest = Math.max(1, ...costs);
    find("#costs").replaceChildren(...costs.map((cost) => costBar(cost, costliest)));
    find("#costs").hidden = costs.length === 0;
    find("#trend").textContent = words(trend);
    find("#practise").hidden = practice === 0;
  }

  function fill(): void {
    checkRadio(dialog, "statistics-game", page.state.game);
    draw();
  }

  find("fieldset", dialog).addEventListener("change", draw);
  return { fill };
}
