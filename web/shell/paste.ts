// Opens the box that takes a player's own deal, once its script and its readers have arrived.

import { asset, once } from "./assets";
import { GAMES, loadDeals } from "./deals";
import { offerDialog } from "./dialogs";
import type { Page } from "./page";

export function wirePaste(page: Page): void {
  const load = once(async () => {
    const module: Promise<typeof import("./paste-box")> = import(asset("paste.js"));
    const [{ wirePasteBox }] = await Promise.all([module, page.readers(), loadDeals(GAMES)]);
    return wirePasteBox(page);
  });
  offerDialog("paste", async () => (await load())());
}
