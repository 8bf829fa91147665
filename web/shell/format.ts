// Numbers and dates as people read them. A day is a calendar date, counted from 1970-01-01.

import { locale, say } from "../messages/say";
import type { Measure, Mode } from "../protocol";

const DAY = 86_400_000;

export function clock(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export function measureText(measure: Measure, value: number | null): string {
  if (value === null) return "–";
  return measure === "seconds" ? clock(value) : value.toLocaleString(locale());
}

/** Writes a share such as `99.9%` as the language does, keeping its decimals. */
export function percentText(share: string): string {
  const style = { style: "percent", maximumFractionDigits: 8 } as const;
  return share ? (Number.parseFloat(share) / 100).toLocaleString(locale(), style) : "–";
}

/** The date on the player's own calendar. */
export function today(): number {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth(), now.getDate());
}

export function dayOf(year: number, month: number, date: number): number {
  return Date.UTC(year, month, date) / DAY;
}

/** Midnight of a day, to be read with the UTC methods. */
export function dateOf(day: number): Date {
  return new Date(day * DAY);
}

export function isoDate(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** The day of a date written as `2026-12-26`, or 0. */
export function parseDay(date: string): number {
  return Math.floor(Date.parse(date) / DAY) || 0;
}

export function dayText(day: number, options: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(locale(), { ...options, timeZone: "UTC" });
}

export function dealName({
  deal,
  daily,
  mode,
}: {
  deal: string;
  daily: number;
  mode?: Mode;
}): string {
  if (mode && mode !== "game") return say(`page.mode.${mode}`);
  if (daily)
    return say("page.deal.daily", { date: dayText(daily, { day: "numeric", month: "short" }) });
  return deal ? say("page.deal.number", { deal }) : say("page.deal.own");
}
