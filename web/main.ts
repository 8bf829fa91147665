import { wireCoach } from "./coach/loader";
import { say } from "./messages/say";
import { trackAddress } from "./shell/address";
import { runClock } from "./shell/clock";
import { accepted, wireCommands } from "./shell/commands";
import { wireDaily } from "./shell/daily";
import { GAMES, loadDeals } from "./shell/deals";
import { wireDialogs } from "./shell/dialogs";
import { find } from "./shell/dom";
import { wireExport } from "./shell/export";
import { showFailure } from "./shell/failure";
import { paintFirst } from "./shell/first-paint";
import { keepFocus } from "./shell/focus";
import { wireImport } from "./shell/import";
import { wireIntroduction } from "./shell/introduction";
import { wireMenu } from "./shell/menu";
import { announce, notify } from "./shell/notices";
import { wireOffer } from "./shell/offer";
import { workOffline } from "./shell/offline";
import { Page } from "./shell/page";
import { wirePaste } from "./shell/paste";
import { protectStorage } from "./shell/persistence";
import { startPython } from "./shell/python";
import { render } from "./shell/render";
import { wireSettings } from "./shell/settings";
import { wireShare } from "./shell/share";
import { wireStatistics } from "./shell/statistics";
import { whenRefused } from "./shell/storage";
import { followOtherTabs } from "./shell/tabs";
import { makeRoomForNotices } from "./shell/tray";
import { createTable } from "./table/table";

const FEATURES = [
  wireDialogs,
  wireCommands,
  wireMenu,
  wireSettings,
  wireStatistics,
  wireImport,
  wireShare,
  wireDaily,
  wirePaste,
  wireOffer,
  protectStorage,
  runClock,
  followOtherTabs,
  keepFocus,
];

async function start(): Promise<void> {
  let page: Page | undefined;
  const table = createTable(find("#table"), {
    play: (move) => page && accepted(page.send({ to: "play", do: "move", move })),
    tap: (card) => page !== undefined && accepted(page.send({ to: "play", do: "tap", card })),
    announce,
  });
  table.enable(false);
  const painted = paintFirst(table);
  makeRoomForNotices(table);
  whenRefused(() => notify(say("page.no-storage")));

  page = new Page(await startPython());
  trackAddress(page);
  render(page, table, painted);
  wireIntroduction(page, table);
  for (const wire of FEATURES) wire(page);
  const loadCoach = wireCoach(page, table);
  page.start();

  // Whatever needs the coach or the extras asks again if this fails.
  await loadCoach().catch(() => {});
  await Promise.allSettled([loadDeals(GAMES), workOffline()]);
}

wireExport();
start().catch((error: unknown) => {
  console.error(error);
  showFailure();
});
