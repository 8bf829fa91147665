// Links to the deal and to the position.

import { refusal, say } from "../messages/say";
import type { DialogContent } from "./dialogs";
import { find } from "./dom";
import { isoDate, today } from "./format";
import { notify } from "./notices";
import type { Page } from "./page";

/** A link to a daily deal older than this names its day. A recent day is known by its deal. */
const UNNAMED_DAYS = 14;

export function linkTo(query: string, daily = 0): string {
  const named = daily && today() - daily > UNNAMED_DAYS ? `&day=${isoDate(daily)}` : "";
  return location.origin + location.pathname + query + named;
}

/** Makes each `[data-copies=id]` button copy that field. */
function wireCopying(): void {
  for (const copier of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    const field = find<HTMLInputElement>(`#${copier.dataset.copies}`);
    const outcome = find("output", copier.closest("dialog") ?? document);
    copier.addEventListener("click", async () => {
      field.select();
      try {
        await navigator.clipboard.writeText(field.value);
        outcome.textContent = say("page.copied");
      } catch {
        outcome.textContent = say("page.not-copied");
      }
    });
  }
}

export function wireShare(page: Page): DialogContent {
  function fill(): boolean {
    const { queries, refused = "" } = page.send({ to: "records", do: "share" });
    if (!queries) {
      notify(refusal(refused), { brief: true });
      return false;
    }
    find<HTMLInputElement>("#deal-link").value = linkTo(queries.deal, page.state.daily);
    find<HTMLInputElement>("#position-link").value = linkTo(queries.position);
    find("#share output").textContent = "";
    return true;
  }

  wireCopying();
  return { fill };
}
