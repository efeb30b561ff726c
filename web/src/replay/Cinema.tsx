import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Better, Moment, Review } from "../generated/wire";
import { Button, IconButton } from "../kit/Button";
import { Confetti } from "../kit/Confetti";
import { download } from "../kit/downloads";
import { notify } from "../kit/Notices";
import { ShortNames } from "../kit/ShortNames";
import { askJob, useAbortSignal } from "../shell/jobs";
import { useLoaded } from "../shell/loading";
import { useTitle } from "../shell/Page";
import { goHome } from "../shell/router";
import { Advice } from "../shell/table/Advice";
import { useAnnouncer } from "../shell/table/announcer";
import { News, StoryArea } from "../shell/table/Story";
import { t as shell } from "../shell/words";
import { bookmark, useBookmark } from "./bookmark";
import { type Film, frameAt, frameBefore, tableAt } from "./film";
import { PlayOn } from "./PlayOn";
import { Projector } from "./projector";
import { ReviewSheet } from "./ReviewSheet";
import { Transport } from "./Transport";
import { t } from "./words";
import "../kit/layout.css";
import "./cinema.css";

const STORY_FRAMES = 40;

/** A game's own screen, run from a record. */
export function Cinema({ film }: { film: Film }): JSX.Element {
  const { replay, game, module } = film;
  const projector = useMemo(
    () => new Projector(replay.frames, game.real_time, bookmark().frame),
    [film],
  );
  const [sheet, setSheet] = useState<"review" | "play-on" | null>(
    bookmark().isInReview && game.coached ? "review" : null,
  );
  const [asked, setAsked] = useState<Better | null>(null);
  const [turning, setTurning] = useState<{ before: number; end: number } | null>(() => {
    const { before, frame } = bookmark();
    return before === undefined ? null : { before, end: frame };
  });
  const signal = useAbortSignal(film);
  const review = useLoaded(film, async () =>
    game.coached ? askJob<Review>("records/review", film.record, signal) : undefined,
  );
  const index = projector.index.value;
  const better = asked && frameAt(film, asked.step) === index ? asked : null;
  const before =
    turning && index >= turning.before && index <= turning.end ? turning.before : undefined;
  const hints = better ? [better.hint] : [];
  const isNews = projector.isNews.value && !better;
  const table = useMemo(() => tableAt(film, index, isNews, better?.hint), [index, isNews, better]);
  useTitle(`${t("title")}: ${game.title}`);
  useAnnouncer(table, { ...module, spoken: () => "" });
  useBookmark({ frame: index, isInReview: sheet === "review", before });
  useEffect(() => () => projector.pause(), [projector]);

  function open(wanted: typeof sheet): void {
    projector.pause();
    // Play goes on from before the turning point that is shown, or the move that ended the game.
    const lastOpen = projector.last - (replay.outcome ? 1 : 0);
    if (wanted === "play-on") projector.seek(Math.min(before ?? index, lastOpen));
    setSheet(wanted);
  }

  function show(moment: Moment): void {
    setSheet(null);
    setAsked(moment.better ?? null);
    if (moment.better) {
      setTurning(null);
      projector.seek(frameAt(film, moment.better.step));
      return;
    }
    const [before, end] = [frameBefore(film, moment.start), frameAt(film, moment.end)];
    setTurning({ before, end });
    // A race is picked up shortly before the moment, since its run-up may be long.
    projector.seek(game.real_time ? Math.max(before, end - 2 * film.seats.length) : before);
    projector.play(end);
  }

  const story = replay.frames.slice(Math.max(0, index - STORY_FRAMES), index + 1);
  const told = replay.frames[index]?.events.filter(({ key }) => key !== "turn") ?? [];
  const happened = index > 0 ? told.map(({ message }) => message).join(" ") : t("start");
  const caption = better ? t("instead") : happened;
  const refuse = (): void => notify(t("only_watching"));
  return (
    <main class="cinema" data-frame={index}>
      <div class={`table-page ${game.real_time ? "race" : ""}`} data-status={table.status}>
        <h1 class="unseen">{`${t("title")}: ${game.title}`}</h1>
        <nav class="bar" aria-label={shell("bar")}>
          <IconButton icon="home" label={shell("home")} onClick={goHome} />
          {game.coached && (
            <Button icon="chart" onClick={() => open("review")}>
              {t("review")}
            </Button>
          )}
          <Button icon="fork" onClick={() => open("play-on")}>
            {t("play_on")}
          </Button>
          <IconButton
            icon="download"
            label={t("save")}
            onClick={() => download(film.record, film.fileName)}
          />
        </nav>
        <module.Screen
          table={table}
          away={[]}
          hints={hints}
          isReplay
          race={projector}
          act={better ? () => open("play-on") : refuse}
          {...{ undo: refuse, invite: refuse, dismiss: refuse }}
        />
        {!game.real_time && <StoryArea lines={story.flatMap(({ events }) => events)} />}
        {!game.real_time && caption && (
          <p class="caption" aria-hidden="true">
            <span>
              <ShortNames text={caption} of={table.seats} />
            </span>
          </p>
        )}
        <News update={table} module={module} />
        <Advice
          hints={hints}
          game={game}
          module={module}
          onClose={() => {
            setAsked(null);
            document.querySelector<HTMLElement>(".transport .sun")?.focus();
          }}
        />
        {isNews && Boolean(table.outcome?.winners.length) && <Confetti />}
      </div>
      <Transport
        film={film}
        projector={projector}
        review={review.value}
        onSeek={() => setTurning(null)}
      />
      {sheet === "review" && (
        <ReviewSheet film={film} loaded={review} onShow={show} onClose={() => setSheet(null)} />
      )}
      {sheet === "play-on" && <PlayOn film={film} frame={index} onClose={() => setSheet(null)} />}
    </main>
  );
}
