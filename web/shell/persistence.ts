// Asks the browser not to clear what is stored, and warns those whose browser will anyway.

import { say } from "../messages/say";
import { find } from "./dom";
import { today } from "./format";
import { notify } from "./notices";
import type { Page } from "./page";
import { SITE_NAME } from "./site";
import { storage } from "./storage";

const ASKED = "asked";
/** Firefox puts the question to the player, so it is not asked at every visit. */
const DAYS_BETWEEN_ASKING = 7;

/** Safari, and every browser on an iPhone or iPad, outside an installed app. */
function clearsIdleSites(): boolean {
  const { userAgent } = navigator;
  const webKit = userAgent.includes("AppleWebKit") && !/Chrom(e|ium)\/|Android/.test(userAgent);
  return webKit && !matchMedia("(display-mode: standalone)").matches;
}

async function ask(): Promise<void> {
  const asked = Number(storage.read(ASKED));
  if (Math.abs(today() - asked) < DAYS_BETWEEN_ASKING) return;
  storage.write(ASKED, String(today()));
  // Plain HTTP has no storage manager.
  const granted = await navigator.storage?.persist().catch(() => false);
  if (asked || granted || !clearsIdleSites()) return;
  notify(say("page.safari-clears", { site: SITE_NAME }));
}

export function protectStorage(page: Page): void {
  find("#clearing").hidden = !clearsIdleSites();
  let due = false;
  page.watch((state) => {
    if (due) return;
    due = state.begun || Boolean(storage.names("result.") || storage.names("archive."));
    if (due) setTimeout(ask);
  });
}
