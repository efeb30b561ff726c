import type { JSX } from "preact";
import type { Report } from "../../../client/generated/wire";
import { feelingWord } from "../../../games/emotions/card-words";
import { ChildChart, LessonsChart } from "../../../games/emotions/notes/ChildChart";
import { listOf } from "../../../kit/words";
import { everyEmotion } from "../children/roster";
import { lessonsLine } from "./sentences";
import { t } from "./words";

/** Every count, for the grown-up's own file. */
export function Notes({ report: { child, progress } }: { report: Report }): JSX.Element {
  const { lessons, emotions } = progress;
  const whys = emotions
    .filter(({ said_why }) => said_why > 0)
    .map(({ tally, said_why, guessing }) =>
      t("notes.why", {
        emotion: feelingWord(tally.emotion),
        count: said_why,
        cards: guessing.cards,
      }),
    );
  return (
    <section class="paper-panel" aria-label={t("notes")}>
      <h3>{t("notes.title", { name: child.nickname })}</h3>
      <p>{lessonsLine(lessons)}</p>
      <ChildChart tallies={emotions.map(({ tally }) => tally)} faces={everyEmotion()} />
      {whys.length > 0 && <p>{t("notes.whys", { whys: listOf(whys, "unit") })}</p>}
      {lessons.length > 1 && <LessonsChart lessons={lessons} />}
      <p class="small-print">{t("notes.caution")}</p>
    </section>
  );
}
