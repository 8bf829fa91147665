// A few words on the table for someone who is new to a game.

import { say } from "../messages/say";
import type { TableControl } from "../table/control";
import { find, onClick, setText, show } from "./dom";
import type { Page } from "./page";

export function wireIntroduction(page: Page, table: TableControl): void {
  const panel = find("#introduction");
  const allSteps = [...panel.querySelectorAll<HTMLElement>("[data-step]")];
  const steps = () =>
    allSteps.filter((step) => step.dataset.step?.split(" ").includes(page.state.game));
  let at = 0;

  const finish = () => page.send({ to: "menu", do: "introduced" });

  function showStep(): void {
    const { piles, base } = page.state.table;
    const shown = steps()[at];
    for (const step of allSteps) step.hidden = step !== shown;
    panel.setAttribute("aria-label", say("page.introduction", { title: page.state.title }));
    setText(
      find("#introduction-next"),
      say(at === steps().length - 1 ? "page.got-it" : "page.next"),
    );
    const home = piles.find((pile) => pile.suit === base?.card[1]);
    table.point(at === 0 && base && home ? { card: base.card, pile: home.name } : null);
  }

  page.watch((state, before) => {
    const due = state.introduce && state.status === "playing";
    if (state.game !== before?.game) at = 0;
    const moved = state.key === before?.key && state.counters.moves > before.counters.moves;
    if (!panel.hidden && (!due || moved)) table.point(null);
    // A player who starts to play has skipped it. Wait, so that this reply is heard out first.
    if (due && moved) queueMicrotask(finish);
    show(panel, due && !moved);
    if (!panel.hidden) showStep();
  });
  onClick("#introduction-skip", finish);
  onClick("#introduction-next", () => (++at < steps().length ? showStep() : finish()));
}
