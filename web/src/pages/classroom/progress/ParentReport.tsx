import type { JSX } from "preact";
import type { DeckCard, EmotionProgress, Report } from "../../../client/generated/wire";
import { contents } from "../../../client/locker";
import { cardText, feelingWord, feelingWords } from "../../../games/emotions/card-words";
import { childOn, deckLanguage, haveOwnWords } from "../../../games/emotions/decks";
import { totalOf } from "../../../games/emotions/notes/tallies";
import { FacePicture, faceOf, Picture } from "../../../games/emotions/Picture";
import { Avatar } from "../../../kit/Avatar";
import { inLanguage, language } from "../../../kit/language";
import { markedAs, useLanguages, wordable } from "../../../kit/other-languages";
import { listOf } from "../../../kit/words";
import { everyEmotion } from "../children/roster";
import {
  aboutGuessing,
  lessonsLine,
  periodsLine,
  spansYears,
  summary,
  totalLine,
  trendLine,
} from "./sentences";
import { MOST_EMOTIONS, typeSizePt } from "./type-size";
import { t } from "./words";
import "../../../kit/paper-panel.css";
import "./parent-report.css";

/** One page, for a child's family, in her language. */
export function ParentReport({ report }: { report: Report }): JSX.Element {
  const hers = report.child.language ?? "";
  useLanguages(hers);
  return inLanguage(wordable(hers), () => page(report));
}

/** Its parts are called, and are not components, so that all are worded within `inLanguage`. */
function page(report: Report): JSX.Element {
  const { child, progress, for_home: cards } = report;
  const name = child.nickname;
  const mixUps = progress.mix_ups.map(({ emotion, mistaken_for, times }) =>
    t("mix_up", { emotion: feelingWord(emotion), mistaken_for: feelingWord(mistaken_for), times }),
  );
  return (
    <article
      class="paper-panel parent-report"
      style={{ "--printed-size": `${typeSizePt(report)}pt` }}
      aria-label={t("report")}
      {...markedAs(language())}
    >
      <header>
        <Avatar of={{ avatar: child.face }} />
        <div>
          <h3>{t("report.title", { name })}</h3>
          <p>{lessonsLine(progress.lessons)}</p>
        </div>
      </header>
      <p>{summary(name, progress)}</p>
      {progress.emotions.length > 0 && <p class="small-print">{aboutGuessing(name, progress)}</p>}
      {progress.emotions.length > 0 && feelings(report)}
      {mixUps.length > 0 && (
        <section>
          <h4>{t("report.mix_ups")}</h4>
          <p>{t("report.mixes_up", { name, mix_ups: listOf(mixUps) })}</p>
        </section>
      )}
      {progress.comment && (
        <section class="report-comment">
          <h4>{t("report.comment")}</h4>
          <p dir="auto">{progress.comment}</p>
        </section>
      )}
      {cards.length > 0 && forHome(cards)}
      <p class="small-print">{t("report.caution")}</p>
    </article>
  );
}

/** Her targets, and then what she has met most. */
function feelings({ child, progress }: Report): JSX.Element {
  const isTarget = ({ tally }: EmotionProgress): boolean =>
    child.targets?.includes(tally.emotion) ?? false;
  const shown = [...progress.emotions]
    .sort(
      (a, b) => Number(isTarget(b)) - Number(isTarget(a)) || totalOf(b.tally) - totalOf(a.tally),
    )
    .slice(0, MOST_EMOTIONS);
  const longest = Math.max(...shown.flatMap((one) => [one.earlier?.cards ?? 0, one.latest.cards]));
  const more = progress.emotions.length - shown.length;
  const [faces, withYear] = [everyEmotion(), spansYears(progress.lessons)];
  return (
    <section>
      <h4>{t("report.feelings")}</h4>
      <ul class="plain-list report-feelings">
        {shown.map((one) => (
          <li key={one.tally.emotion}>
            <FacePicture picture={faceOf(one.tally.emotion, faces).picture} />
            <div>
              <p>
                <b>
                  {t(isTarget(one) ? "feeling.target" : "feeling", {
                    name: feelingWord(one.tally.emotion),
                  })}
                </b>{" "}
                {periodsLine(one, withYear)}
              </p>
              <p class="small-print">
                {totalLine(one)} <span data-trend={one.trend}>{trendLine(one)}</span>
              </p>
            </div>
            <Bars of={one} longest={longest} />
          </li>
        ))}
      </ul>
      <p class="small-print">{t("report.bars", { more })}</p>
    </section>
  );
}

/** A bar is as long as its period has cards, so that one of one does not look like ten of ten. */
function Bars({ of, longest }: { of: EmotionProgress; longest: number }): JSX.Element {
  return (
    <span class="report-bars">
      {[of.earlier, of.latest].map(
        (period, place) =>
          period && (
            <i
              key={place}
              style={{ "--cards": period.cards, "--alone": period.alone, "--longest": longest }}
            />
          ),
      )}
    </span>
  );
}

/** The language of a story that a grown-up wrote, which is shown as it is. */
function writtenIn(situation: string): string | undefined {
  if (!haveOwnWords([{ situation, emotions: [] }])) return undefined;
  const saved = contents.value?.decks.find(({ deck }) =>
    deck.cards.some((card) => card.situation === situation),
  );
  return saved && deckLanguage(saved.deck);
}

function forHome(cards: DeckCard[]): JSX.Element {
  return (
    <section>
      <h4>{t("home.title")}</h4>
      <p>{t("home.how")}</p>
      <ul class="plain-list report-cards">
        {cards.map(({ picture = "", situation, emotions, child }) => (
          <li key={situation}>
            <Picture picture={picture} />
            <p dir="auto" lang={writtenIn(situation)}>
              {cardText(situation)}
            </p>
            <p class="small-print">
              {t("home.answer", {
                emotions: listOf(
                  feelingWords(emotions, childOn({ picture, child })),
                  "disjunction",
                ),
              })}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
