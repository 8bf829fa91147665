import { wireCoach } from "./coach/loader";
import { say } from "./messages/say";
import type { Card, Request } from "./protocol";
import { trackAddress } from "./shell/address";
import { runClock } from "./shell/clock";
import { accepted, sendHome, wireCommands } from "./shell/commands";
import { wireDialogs } from "./shell/dialogs";
import { find, wholePage } from "./shell/dom";
import { wireExport } from "./shell/export";
import { showFailure } from "./shell/failure";
import { paintFirst } from "./shell/first-paint";
import { keepFocus } from "./shell/focus";
import { wireIntroduction } from "./shell/introduction";
import { followLanguage, speakFirst } from "./shell/language-choice";
import { wireMenu } from "./shell/menu";
import { announce, notify } from "./shell/notices";
import { wireOffer } from "./shell/offer";
import { workOffline } from "./shell/offline";
import { Page } from "./shell/page";
import { wirePaste } from "./shell/paste";
import { protectStorage } from "./shell/persistence";
import { startPython } from "./shell/python";
import { wireRecords } from "./shell/records";
import { showRefusal, withdrawRefusals } from "./shell/refusal";
import { render } from "./shell/render";
import { markDailies } from "./shell/schedules";
import { wireSettings } from "./shell/settings";
import { GAMES } from "./shell/site";
import { whenRefused } from "./shell/storage";
import { followOtherTabs } from "./shell/tabs";
import { makeRoomForNotices } from "./shell/tray";
import { createTable } from "./table/table";

const FEATURES = [
  wireDialogs,
  wireCommands,
  wireMenu,
  wireSettings,
  markDailies,
  wirePaste,
  wireOffer,
  protectStorage,
  runClock,
  followOtherTabs,
  keepFocus,
  withdrawRefusals,
];

async function start(): Promise<void> {
  let page: Page | undefined;
  const tryCard = (card: Card, request: Request) => {
    if (!page) return false;
    const reply = page.send(request);
    if (card in page.state.table.refusals) showRefusal(reply);
    return accepted(reply);
  };
  const table = createTable(find("#table"), {
    play: (move) => tryCard(move.slice(0, 2), { to: "play", do: "move", move }),
    tap: (card) => tryCard(card, { to: "play", do: "tap", card }),
    double: () => !!page?.send({ to: "play", do: "double" }).state,
    sendHome: () => page && sendHome(page),
    announce,
  });
  table.enable(false);
  const painted = paintFirst(table);
  makeRoomForNotices(table);
  const words = speakFirst(() => {
    paintFirst(table);
    table.reword();
  });
  whenRefused(() => notify(say("page.no-storage")));

  page = new Page(await startPython(words));
  trackAddress(page);
  render(page, table, painted);
  wireIntroduction(page, table);
  followLanguage(page, table);
  for (const wire of FEATURES) wire(page);
  const loadCoach = wireCoach(page, table);
  const loadRecords = wireRecords(page);
  page.start();

  // Whatever needs the coach or the extras asks again if this fails.
  await loadCoach().catch(() => {});
  await Promise.allSettled([loadRecords(), page.games(GAMES), workOffline()]);
}

void wholePage().then(wireExport);
start().catch((error: unknown) => {
  console.error(error);
  showFailure();
});
