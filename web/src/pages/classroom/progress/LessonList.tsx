import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../../client/generated/wire";
import { sumOf, totalOf } from "../../../games/emotions/notes/tallies";
import { Button } from "../../../kit/Button";
import { Icon } from "../../../kit/Icon";
import { dateAndTime } from "./days";
import { t } from "./words";

const SHOWN_AT_FIRST = 4;

interface LessonListProps {
  lessons: Lesson[];
  onOpen(place: number): void;
}

/** The latest first. */
export function LessonList({ lessons, onOpen }: LessonListProps): JSX.Element {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const shown = [...lessons.entries()].slice(-count).reverse();
  return (
    <section class="panel lesson-list screen-only" aria-label={t("lessons")}>
      <h3>{t("lessons")}</h3>
      <p class="quiet">{t("lessons.hint")}</p>
      <ul class="plain-list">
        {shown.map(([place, { started_ms, tallies, comment }]) => {
          const counts = sumOf(tallies);
          return (
            <li key={place}>
              <button type="button" onClick={() => onOpen(place)}>
                <span>
                  <b>{dateAndTime(started_ms)}</b>
                  <span>{t("lessons.count", { alone: counts.alone, cards: totalOf(counts) })}</span>
                  {comment && <q dir="auto">{comment}</q>}
                </span>
                <Icon name="next" />
              </button>
            </li>
          );
        })}
      </ul>
      {count < lessons.length && (
        <Button onClick={() => setCount(lessons.length)}>
          {t("lessons.all", { count: lessons.length })}
        </Button>
      )}
    </section>
  );
}
