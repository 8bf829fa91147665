// The statistics dialog.

import { offerDialog } from "./dialogs";
import { checkedRadio, checkRadio, find, make } from "./dom";
import type { Page } from "./page";
import type { Result, Statistics } from "./protocol";
import { clock, counted, markText } from "./words";

function figures(statistics: Statistics): [string, string][] {
  const { played, won, best } = statistics;
  const all: [string, string][] = [
    ["Played", String(played)],
    ["Won", String(won)],
    ["Win rate", statistics.rate || "–"],
    ["Streak", String(statistics.streak)],
    ["Longest streak", String(statistics.longestStreak)],
    ["Assisted wins", String(statistics.assisted)],
    ["Best time", markText("seconds", best.seconds)],
    ["Fewest moves", markText("moves", best.moves)],
  ];
  return statistics.scored ? [...all, ["Best score", markText("score", best.score)]] : all;
}

function bar(result: Result, longest: number): HTMLElement {
  const outcome = !result.won ? "lost" : result.assisted ? "assisted" : "won";
  const words = `${outcome}, ${clock(result.seconds)}, ${counted(result.moves, "move")}`;
  const item = make("li", outcome, make("span", "unseen", words));
  item.title = words;
  item.style.height = `${Math.max(8, (100 * result.seconds) / longest)}%`;
  return item;
}

export function wireStatistics(page: Page): void {
  const dialog = find("#statistics");

  function draw(): void {
    const game = checkedRadio(dialog, "statistics-game");
    const { statistics } = page.send("records.statistics", { game });
    if (!statistics) return;
    const { recent } = statistics;
    const longest = Math.max(1, ...recent.map((result) => result.seconds));
    const pairs = figures(statistics).map(([name, value]) =>
      make("div", "", make("dt", "", name), make("dd", "", value)),
    );
    find("#figures").replaceChildren(...pairs);
    find("#chart").replaceChildren(...recent.map((result) => bar(result, longest)));
    find("#recent").hidden = recent.length === 0;
  }

  offerDialog("statistics", async () => {
    await page.extras();
    checkRadio(dialog, "statistics-game", page.state.game);
    draw();
  });
  find("fieldset", dialog).addEventListener("change", draw);
}
