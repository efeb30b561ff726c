/** What a child's progress says in words. Every figure is a count. */

import type { EmotionProgress, Lesson, Period, Progress } from "../../../client/generated/wire";
import { sumOf, totalOf } from "../../../games/emotions/notes/tallies";
import { dateRange } from "./days";
import { t } from "./words";

export function lessonsLine(lessons: Lesson[]): string {
  const dates = dateRange(lessons[0]?.started_ms ?? 0, lessons.at(-1)?.started_ms ?? 0, true);
  return t("report.lessons", { count: lessons.length, dates });
}

export function spansYears(lessons: Lesson[]): boolean {
  return new Set(lessons.map(({ started_ms }) => new Date(started_ms).getFullYear())).size > 1;
}

export function summary(name: string, { emotions }: Progress): string {
  const counts = sumOf(emotions.map(({ tally }) => tally));
  const cards = totalOf(counts);
  const whys = emotions.reduce((sum, { said_why }) => sum + said_why, 0);
  return cards === 0 ? t("summary.none") : t("summary", { name, cards, whys, ...counts });
}

/** Lessons that kept only their tallies do not say what there was to guess from. */
export function aboutGuessing(name: string, { emotions, guessing }: Progress): string {
  const cards = totalOf(sumOf(emotions.map(({ tally }) => tally)));
  const known = guessing.cards === cards ? "guess.all" : "guess.some";
  const params = { name, ...guessing, expected: Math.round(guessing.expected) };
  return `${t(guessing.cards === 0 ? "guess.unknown" : known, params)} ${t("guess.clue")}`;
}

/** "2 of 10 alone (3–17 Sep), then 8 of 10 (2–16 Dec)". */
export function periodsLine({ earlier, latest }: EmotionProgress, withYear: boolean): string {
  const datesOf = ({ first_ms, last_ms }: Period): string => dateRange(first_ms, last_ms, withYear);
  const now = { alone: latest.alone, cards: latest.cards, dates: datesOf(latest) };
  if (!earlier) return t("periods.one", now);
  return t("periods.two", {
    ...now,
    alone_before: earlier.alone,
    cards_before: earlier.cards,
    dates_before: datesOf(earlier),
  });
}

export function totalLine({ tally, guessing }: EmotionProgress): string {
  const cards = totalOf(tally);
  const params = { alone: tally.alone, cards, expected: Math.round(guessing.expected) };
  return t(guessing.cards === cards ? "total.with_guess" : "total", params);
}

/** She may only have remembered a card whose back she had seen. */
export function isUpWithRepeats({ trend, latest }: EmotionProgress): boolean {
  return trend === "up" && latest.seen_before > 0;
}

export function trendLine(one: EmotionProgress): string {
  const count = one.latest.seen_before;
  return isUpWithRepeats(one) ? t("trend.up_with_repeats", { count }) : t(`trend.${one.trend}`);
}
