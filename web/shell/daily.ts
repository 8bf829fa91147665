// The daily deal: a calendar of days won, the streak, and a result to share.

import { say } from "../messages/say";
import type { Calendar } from "../protocol";
import { closeDialogs, type DialogContent } from "./dialogs";
import { button, find, make, onClick, setText } from "./dom";
import { enable } from "./focus";
import { clock, dateOf, dayOf, dayText, today } from "./format";
import { announce } from "./notices";
import type { Page } from "./page";
import type { loadSchedules } from "./schedules";
import { linkTo } from "./share";
import { SITE_NAME } from "./site";

const LONG_DATE = { day: "numeric", month: "long", year: "numeric" } as const;

function monthStart(day: number, monthsOn = 0): number {
  const date = dateOf(day);
  return dayOf(date.getUTCFullYear(), date.getUTCMonth() + monthsOn, 1);
}

export function wireDaily(page: Page, getSchedules: typeof loadSchedules): DialogContent {
  const text = find<HTMLTextAreaElement>("#daily-text");
  let schedule: number[] = [];
  let calendar: Calendar = { wins: {}, streak: 0 };
  let month = 0;
  let chosen = 0;

  function play(day: number): void {
    closeDialogs();
    page.send({ to: "menu", do: "daily", day, schedule });
  }

  function dayButton(day: number): HTMLElement {
    const won = day in calendar.wins;
    const cell = button(
      String(day - month + 1),
      () => (won ? lookAt : play)(day),
      won ? "won" : "",
    );
    const date = dayText(day, LONG_DATE);
    cell.setAttribute("aria-label", won ? say("page.daily.won-day", { date }) : date);
    cell.disabled = day > today() && !won;
    if (day === today()) cell.setAttribute("aria-current", "date");
    return cell;
  }

  function drawMonth(first: number): void {
    month = first;
    const next = monthStart(month, 1);
    const skipped = (dateOf(month).getUTCDay() + 7 - Number(say("page.daily.first-weekday"))) % 7;
    const blanks = Array.from({ length: skipped }, () => make("span"));
    const weekdays = Array.from({ length: 7 }, (_, index) =>
      make("span", "", dayText(month - skipped + index, { weekday: "narrow" })),
    );
    find("#weekdays").replaceChildren(...weekdays);
    const days = Array.from({ length: next - month }, (_, index) => dayButton(month + index));
    setText(find("#month"), dayText(month, { month: "long", year: "numeric" }));
    find("#days").replaceChildren(...blanks, ...days);
    enable(find("#next-month"), next <= today());
  }

  function drawResult(day: number): void {
    const win = calendar.wins[day];
    chosen = day;
    find("#daily output").textContent = "";
    find("#daily-result").hidden = !win;
    if (!win) return;
    const { title, game } = page.state;
    const result = { time: clock(win.seconds), count: win.moves };
    text.value = [
      say("page.daily.heading", { site: SITE_NAME, title, date: dayText(day, LONG_DATE) }),
      say(win.assisted ? "page.daily.won-with-help" : "page.daily.won", result),
      linkTo(`?game=${game}&deal=${schedule[day % schedule.length]}`, day),
    ].join("\n");
  }

  function fitText(): void {
    text.style.height = "0";
    text.style.height = `${text.scrollHeight + text.offsetHeight - text.clientHeight}px`;
  }

  function lookAt(day: number): void {
    drawResult(day);
    fitText();
    find("#daily-result").scrollIntoView({ block: "nearest" });
    announce(text.value);
  }

  async function fill(): Promise<void> {
    const [schedules] = await Promise.all([getSchedules(), page.games([page.state.game])]);
    const { game, title } = page.state;
    schedule = schedules[game] ?? [];
    calendar = page.send({ to: "records", do: "calendar", today: today() }).calendar ?? calendar;
    setText(find("#daily-streak"), say("page.daily.streak", { title, count: calendar.streak }));
    drawMonth(monthStart(justWon() || today()));
    drawResult(today());
  }

  const justWon = () => (page.state.status === "won" ? page.state.daily : 0);
  addEventListener("resize", fitText);
  onClick("#daily-again", () => play(chosen));
  onClick("#last-month", () => drawMonth(monthStart(month, -1)));
  onClick("#next-month", () => drawMonth(monthStart(month, 1)));
  onClick("#play-today", () => play(today()));
  return { fill, opened: () => (justWon() in calendar.wins ? lookAt(justWon()) : fitText()) };
}
