// The script of the dialogs that look back on play, or link to it. It follows the first move.

import { wireDaily } from "./daily";
import { wireImport } from "./import";
import type { Page } from "./page";
import type { loadSchedules } from "./schedules";
import { wireShare } from "./share";
import { wireStatistics } from "./statistics";

/** `getSchedules` is the page's own, since a copy here would fetch them again. */
export function wireRecordDialogs(page: Page, getSchedules: typeof loadSchedules) {
  wireImport(page);
  return {
    statistics: wireStatistics(page),
    share: wireShare(page),
    daily: wireDaily(page, getSchedules),
  };
}
