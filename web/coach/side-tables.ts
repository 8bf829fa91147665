// The ways into a game on a real table and into practice, and the way back.

import { refusal, say } from "../messages/say";
import type { RealGame, Request } from "../protocol";
import { closeDialogs, openDialog } from "../shell/dialogs";
import { checkedRadio, checkRadio, find, onClick } from "../shell/dom";
import { type KeptRow, listKept } from "../shell/kept";
import { notify } from "../shell/notices";
import type { Page } from "../shell/page";
import { askFirst } from "../shell/question";

export type SideTable = "real" | "practice" | "practice-chosen";

/** Wires the buttons, and returns the way to open each kind. */
export function wireSideTables(page: Page): (kind: SideTable) => void {
  const dialog = find("#real");

  function go(request: Request): boolean {
    closeDialogs();
    const { refused } = page.send(request);
    if (refused) notify(refusal(refused), { brief: true });
    return !refused;
  }

  const keptRow = ({ key, title, moves }: RealGame): KeptRow => ({
    label: say("real.kept", { title, count: moves }),
    resume: () => go({ to: "side", do: "resume", key }),
    remove: () =>
      askFirst("remove", false, () => {
        page.send({ to: "side", do: "remove", key });
        offerRealGames();
      }),
  });

  function offerRealGames(): void {
    const { realGames = [] } = page.send({ to: "side", do: "kept" });
    listKept(find(".kept", dialog), "real-kept", realGames.map(keptRow));
    checkRadio(dialog, "real-game", page.state.game);
    if (!dialog.querySelector(":checked")) find<HTMLInputElement>("input", dialog).checked = true;
    openDialog("real");
  }

  const leave = () => go({ to: "side", do: "leave" });
  onClick("#real-start", () =>
    go({ to: "side", do: "real", game: checkedRadio(dialog, "real-game") }),
  );
  onClick("#next-problem", () => go({ to: "menu", do: "new" }) || leave());
  onClick("#leave-side", leave);

  return (kind) => {
    const chosen = kind === "practice-chosen" && checkedRadio(document, "statistics-game");
    if (kind === "real") offerRealGames();
    else go({ to: "side", do: "practise", game: chosen || page.state.game });
  };
}
