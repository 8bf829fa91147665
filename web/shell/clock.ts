// Keeps the clock moving on show, and saves it whenever the page may be about to go away.

import type { Page } from "./page";
import { covers, inView } from "./stopwatch";

/** A crash refunds no more than this. */
const SAVE_EVERY_SECONDS = 5;

export function runClock(page: Page): void {
  let timer = 0;
  const tick = (save: boolean) => page.send({ to: "play", do: "tick", save });

  page.listen((reply) => {
    const counters = reply.counters ?? reply.state?.counters;
    if (!counters) return;
    clearTimeout(timer);
    if (counters.untilTick === null || !inView()) return;
    const save = (counters.seconds + 1) % SAVE_EVERY_SECONDS === 0;
    timer = setTimeout(() => tick(save), counters.untilTick);
  });
  const viewChanged = () => tick(!inView());
  document.addEventListener("visibilitychange", viewChanged);
  const covering = new MutationObserver(viewChanged);
  for (const cover of covers()) covering.observe(cover, { attributeFilter: ["open", "hidden"] });
  addEventListener("pagehide", () => tick(true));
}
