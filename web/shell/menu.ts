// The menu: which game, which level, and the other games in progress.

import { say } from "../messages/say";
import type { KeptGame } from "../protocol";
import { closeDialogs, offerDialog, openDialog } from "./dialogs";
import { checkedRadio, checkRadio, find } from "./dom";
import { dealName } from "./format";
import { type KeptRow, listKept } from "./kept";
import { moreWords } from "./language";
import { notify } from "./notices";
import type { Page } from "./page";
import { askFirst } from "./question";

export function wireMenu(page: Page): void {
  const menu = find<HTMLDialogElement>("#menu");
  let chosen = "";

  const keptRow = (kept: KeptGame): KeptRow => ({
    label: say("page.kept-game", { deal: dealName(kept), count: kept.moves }),
    resume() {
      closeDialogs();
      page.send({ to: "menu", do: "resume", key: kept.key });
    },
    remove: () =>
      askFirst("remove", kept.counts, () => {
        page.send({ to: "menu", do: "remove", key: kept.key });
        fill();
        openDialog("menu");
      }),
  });

  function fill(): void {
    const { game, settings } = page.state;
    // Closing the menu took back any choice that is still on its way.
    chosen = "";
    for (const choice of menu.querySelectorAll<HTMLElement>("[data-game]")) {
      choice.setAttribute("aria-pressed", String(choice.dataset.game === game));
    }
    const guide = find(`[data-game="${game}"]`).dataset.guide;
    find<HTMLAnchorElement>("#guide").href = guide ?? "";
    checkRadio(menu, "level", settings.level);
    const { kept = [] } = page.send({ to: "menu", do: "kept" });
    listKept(find("#kept"), "kept", kept.map(keptRow));
  }

  /** The menu stays open until the game is here, so the player can still think again. */
  async function choose(game: string): Promise<void> {
    chosen = game;
    const loaded = await page.games([game]).catch(() => undefined);
    if (chosen !== game || !menu.open) return;
    closeDialogs();
    if (!loaded) notify(say("page.not-opened"));
    else if (game !== page.state.game || page.state.mode !== "game")
      page.send({ to: "menu", do: "game", game });
  }

  offerDialog("menu", fill);
  offerDialog("help", async () => {
    await moreWords();
    for (const rules of document.querySelectorAll<HTMLElement>("[data-rules]")) {
      rules.hidden = !rules.dataset.rules?.split(" ").includes(page.state.game);
    }
  });
  for (const choice of menu.querySelectorAll<HTMLElement>("[data-game]")) {
    choice.addEventListener("click", () => choose(choice.dataset.game ?? ""));
  }
  menu.addEventListener("change", () => {
    page.send({ to: "menu", do: "setting", name: "level", value: checkedRadio(menu, "level") });
  });
}
