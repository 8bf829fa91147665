// Which deal belongs to which day.

import { fetchJson, once } from "./assets";
import { parseDay, today } from "./format";
import type { Page } from "./page";

export const loadSchedules = once(() => fetchJson<Record<string, number[]>>("daily.json"));

/** Has each deal that comes by link or paste looked up among the daily deals. */
export function markDailies(page: Page): void {
  const named = parseDay(new URLSearchParams(location.search).get("day") ?? "");
  page.watch(async ({ key, game, link, deal, daily }, before) => {
    if (key === before?.key || !link || !deal || daily) return;
    // Without these the deal is played as any other.
    const loaded = await Promise.all([loadSchedules(), page.extras()]).catch(() => {});
    const schedule = loaded?.[0][game];
    if (!schedule || page.state.key !== key) return;
    page.send({ to: "records", do: "mark_if_daily", schedule, today: today(), named });
  });
}
