/** Dates in the browser's time zone. */

import type { Dates } from "../../../client/generated/wire";
import { isoDay } from "../../../kit/dates";
import { locale } from "../../../kit/language";

/** Both days count. Each is as a date field has it, and empty for no limit. */
export interface Days {
  from: string;
  to: string;
}

export const ALL_DAYS: Days = { from: "", to: "" };

export function lastDays(count: number, today = new Date()): Days {
  const first = new Date(today);
  first.setDate(first.getDate() - count + 1);
  return { from: isoDay(first), to: "" };
}

export function datesOf({ from, to }: Days): Dates {
  return {
    from_ms: from ? midnightMs(from) : 0,
    before_ms: to ? midnightMs(to, 1) : null,
  };
}

/** "3 Sep", or "3–17 Sep". A line does not break within a date. */
export function dateRange(firstMs: number, lastMs: number, withYear: boolean): string {
  const year = withYear ? "numeric" : undefined;
  const format = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short", year });
  return format.formatRange(firstMs, lastMs).replaceAll(" ", "\u00a0");
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** By the calendar, since the day on which clocks change is not 24 hours long. */
function midnightMs(day: string, daysLater = 0): number {
  const midnight = new Date(`${day}T00:00`);
  return midnight.setDate(midnight.getDate() + daysLater);
}
