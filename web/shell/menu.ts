// The menu: which game, which level, and the other games in progress.

import { closeDialogs, offerDialog, openDialog } from "./dialogs";
import { button, checkedRadio, checkRadio, find, make } from "./dom";
import type { Page } from "./page";
import type { Shelved } from "./protocol";
import { askFirst } from "./question";
import { counted, dealName } from "./words";

export function wireMenu(page: Page): void {
  const menu = find("#menu");

  function keptItem(kept: Shelved, index: number): HTMLElement {
    const { key } = kept;
    const resume = button(`${dealName(kept)} · ${counted(kept.moves, "move")}`, () => {
      closeDialogs();
      page.send("menu.resume", { key });
    });
    const remove = button("Remove", () =>
      askFirst("remove", kept.counts, () => {
        page.send("menu.remove", { key });
        fill();
        openDialog("menu");
      }),
    );
    resume.id = `kept-${index}`;
    remove.setAttribute("aria-describedby", resume.id);
    return make("li", "", resume, remove);
  }

  function fill(): void {
    const { game, settings } = page.state;
    for (const choice of menu.querySelectorAll<HTMLElement>("[data-game]")) {
      choice.setAttribute("aria-pressed", String(choice.dataset.game === game));
    }
    const guide = find(`[data-game="${game}"]`).dataset.guide;
    find<HTMLAnchorElement>("#guide").href = guide ?? "";
    checkRadio(menu, "level", settings.level);
    const { shelved = [] } = page.send("menu.shelved", {});
    find("#shelved ul").replaceChildren(...shelved.map(keptItem));
    find("#shelved").hidden = shelved.length === 0;
  }

  offerDialog("menu", fill);
  offerDialog("help");
  for (const choice of menu.querySelectorAll<HTMLElement>("[data-game]")) {
    choice.addEventListener("click", () => {
      const { game = "" } = choice.dataset;
      closeDialogs();
      if (game !== page.state.game) page.send("menu.game", { game });
    });
  }
  menu.addEventListener("change", () => {
    page.send("menu.setting", { name: "level", value: checkedRadio(menu, "level") });
  });
}
