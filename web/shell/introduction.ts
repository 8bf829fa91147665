// A few words on the table for someone who has not met a beak before.

import type { TableControl } from "../table/view";
import { find, onClick, setText, show } from "./dom";
import type { Page } from "./page";

export function wireIntroduction(page: Page, table: TableControl): void {
  const panel = find("#introduction");
  const steps = [...panel.querySelectorAll<HTMLElement>("[data-step]")];
  let at = 0;

  const finish = () => page.send("menu.setting", { name: "metBeak", value: true });

  function showStep(): void {
    const { piles, beak } = page.state.table;
    for (const [index, step] of steps.entries()) step.hidden = index !== at;
    setText(find("#introduction-next"), at === steps.length - 1 ? "Got it" : "Next");
    const home = piles.find((pile) => pile.role === "home" && pile.cards.length === 0);
    table.point(at === 0 && home ? { card: beak, pile: home.name } : null);
  }

  page.watch((state, before) => {
    const due = Boolean(state.table.beak) && !state.settings.metBeak && state.status === "playing";
    const moved = state.key === before?.key && state.counters.moves > before.counters.moves;
    if (!panel.hidden && (!due || moved)) table.point(null);
    // A player who starts to play has skipped it. Wait, so that this reply is heard out first.
    if (due && moved) queueMicrotask(finish);
    show(panel, due && !moved);
    if (!panel.hidden) showStep();
  });
  onClick("#introduction-skip", finish);
  onClick("#introduction-next", () => (++at < steps.length ? showStep() : finish()));
}
