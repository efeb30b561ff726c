import type { JSX } from "preact";
import type { EmotionFace, Lesson, Tally } from "../../../client/generated/wire";
import { locale } from "../../../kit/language";
import { feelingWord } from "../card-words";
import { FacePicture, faceOf } from "../Picture";
import { type Counts, RESULTS, sumOf, totalOf } from "./tallies";
import { t } from "./words";
import "../../../kit/paper-panel.css";
import "./child-chart.css";

const LATEST_LESSONS = 12;

function dateOf(ms: number): string {
  return new Date(ms).toLocaleDateString(locale(), { day: "numeric", month: "short" });
}

/** Each part has a pattern as well as a colour, so that it also reads in black and white. */
function Bar({ counts, longest }: { counts: Counts; longest: number }): JSX.Element {
  return (
    <span class="result-bar" style={{ "--share": totalOf(counts) / longest }}>
      {RESULTS.map(
        (result) =>
          counts[result] > 0 && (
            <i key={result} data-result={result} style={{ flex: counts[result] }} />
          ),
      )}
    </span>
  );
}

/** A row for each emotion: its counts, and a bar of them. */
export function ChildChart({
  tallies,
  faces,
}: {
  tallies: Tally[];
  faces: EmotionFace[];
}): JSX.Element {
  if (tallies.length === 0) return <p>{t("notes.no_answers")}</p>;
  const longest = Math.max(...tallies.map(totalOf));
  return (
    <table class="child-chart">
      <thead>
        <tr>
          <th>{t("notes.emotion")}</th>
          {RESULTS.map((result) => (
            <th key={result}>
              <i data-result={result} />
              {t(`result.${result}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tallies.map((tally) => (
          <tr key={tally.emotion}>
            <th scope="row">
              <span class="child-chart-emotion">
                <FacePicture picture={faceOf(tally.emotion, faces).picture} />
                <bdi>{feelingWord(tally.emotion)}</bdi>
                <Bar counts={tally} longest={longest} />
              </span>
            </th>
            {RESULTS.map((result) => (
              <td key={result}>{tally[result]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A column for each of the latest lessons. */
export function LessonsChart({ lessons }: { lessons: Lesson[] }): JSX.Element {
  const latest = lessons
    .map((lesson) => ({ ...lesson, counts: sumOf(lesson.tallies) }))
    .filter(({ counts }) => totalOf(counts) > 0)
    .slice(-LATEST_LESSONS);
  const longest = Math.max(...latest.map(({ counts }) => totalOf(counts)));
  return (
    <ol class="lessons-chart" aria-label={t("notes.by_lesson")}>
      {latest.map(({ code, started_ms, counts }) => (
        <li key={code}>
          <Bar counts={counts} longest={longest} />
          {dateOf(started_ms)}
          <span class="unseen">{t("results", counts)}</span>
        </li>
      ))}
    </ol>
  );
}
