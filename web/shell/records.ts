// Opens the statistics, the daily deal and the links, once their script has arrived.

import { importScript, once } from "./assets";
import { type DialogContent, offerDialog } from "./dialogs";
import type { Page } from "./page";
import { loadSchedules } from "./schedules";

/** Returns what loads them. An early press waits. */
export function wireRecords(page: Page): () => Promise<unknown> {
  const load = once(async () => {
    const module = importScript<typeof import("./record-dialogs")>("records.js");
    const [{ wireRecordDialogs }] = await Promise.all([module, page.extras()]);
    return wireRecordDialogs(page, loadSchedules);
  });
  for (const id of ["statistics", "daily", "share"] as const) {
    let content: DialogContent;
    const fill = async () => {
      content = (await load())[id];
      return content.fill();
    };
    offerDialog(id, fill, () => content.opened?.());
  }
  return load;
}
