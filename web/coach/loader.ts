// The only part of the coach that comes with the first paint. It fetches the rest.

import { say } from "../messages/say";
import type { Help } from "../protocol";
import { importScript, loadStyle, once } from "../shell/assets";
import { closeDialogs } from "../shell/dialogs";
import { notify } from "../shell/notices";
import type { Page } from "../shell/page";
import type { TableControl } from "../table/control";
import type { SideTable } from "./side-tables";

/** Wires every `[data-asks]` button, and returns what loads the coach. An early request waits. */
export function wireCoach(page: Page, table: TableControl): () => Promise<unknown> {
  const load = once(async () => {
    const module = importScript<typeof import("./coach")>("coach.js");
    const [{ startCoach }] = await Promise.all([module, page.extras(), loadStyle()]);
    return startCoach(page, table);
  });
  for (const button of document.querySelectorAll<HTMLElement>("[data-asks]")) {
    button.addEventListener("click", () => {
      closeDialogs();
      load().then(
        (ask) => ask(button.dataset.asks as Help | SideTable),
        () => notify(say("page.no-coach")),
      );
    });
  }
  return load;
}
