import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../../client/connection";
import type { Better, Moment } from "../../client/generated/wire";
import { goHome } from "../../client/router";
import { sayAll } from "../../client/wording";
import { Button, IconButton } from "../../kit/Button";
import { Confetti } from "../../kit/Confetti";
import { download } from "../../kit/downloads";
import { useAbortSignal, useLoaded } from "../../kit/loading";
import { notify } from "../../kit/Notices";
import { ShortNames } from "../../kit/ShortNames";
import { useTitle } from "../shared/Page";
import { t as common } from "../shared/words";
import { useAnnouncer } from "../table/announcer";
import { HintView } from "../table/HintView";
import { News, StoryArea } from "../table/Story";
import { bookmark, useBookmark } from "./bookmark";
import { frameAt, frameBefore, type LoadedReplay, tableAt } from "./loaded-replay";
import { PlaybackControls } from "./PlaybackControls";
import { PlayOn } from "./PlayOn";
import { Playback } from "./playback";
import { ReviewDialog } from "./ReviewDialog";
import { t } from "./words";
import "../../games/shared/layout.css";
import "./replay-viewer.css";

const STORY_FRAMES = 40;

/** A game's own screen, run from a record. */
export function ReplayViewer({ loaded }: { loaded: LoadedReplay }): JSX.Element {
  const { replay, game, module } = loaded;
  const playback = useMemo(
    () => new Playback(replay.frames, game.real_time, bookmark().frame),
    [loaded],
  );
  const [dialog, setDialog] = useState<"review" | "play-on" | null>(
    bookmark().isInReview && game.coached ? "review" : null,
  );
  const [asked, setAsked] = useState<Better | null>(null);
  const [turning, setTurning] = useState<{ before: number; end: number } | null>(() => {
    const { before, frame } = bookmark();
    return before === undefined ? null : { before, end: frame };
  });
  const signal = useAbortSignal(loaded);
  const review = useLoaded(loaded, async () =>
    game.coached
      ? call("POST /api/records/review", { body: loaded.record }, { signal })
      : undefined,
  );
  const index = playback.index.value;
  const better = asked && frameAt(loaded, asked.step) === index ? asked : null;
  const before =
    turning && index >= turning.before && index <= turning.end ? turning.before : undefined;
  const hints = better ? [better.hint] : [];
  const isNews = playback.isNews.value && !better;
  const table = useMemo(
    () => tableAt(loaded, index, isNews, better?.hint),
    [index, isNews, better],
  );
  useTitle(t("title", { game: game.title }));
  useAnnouncer(table, { ...module, spoken: () => "" });
  useBookmark({ frame: index, isInReview: dialog === "review", before });
  useEffect(() => () => playback.pause(), [playback]);

  function open(wanted: typeof dialog): void {
    playback.pause();
    // Play goes on from before the turning point that is shown, or the move that ended the game.
    const lastOpen = playback.last - (replay.outcome ? 1 : 0);
    if (wanted === "play-on") playback.seek(Math.min(before ?? index, lastOpen));
    setDialog(wanted);
  }

  function show(moment: Moment): void {
    setDialog(null);
    setAsked(moment.better ?? null);
    if (moment.better) {
      setTurning(null);
      playback.seek(frameAt(loaded, moment.better.step));
      return;
    }
    const [before, end] = [frameBefore(loaded, moment.start), frameAt(loaded, moment.end)];
    setTurning({ before, end });
    // A race is picked up shortly before the moment, since its run-up may be long.
    playback.seek(game.real_time ? Math.max(before, end - 2 * loaded.seats.length) : before);
    playback.play(end);
  }

  const story = replay.frames.slice(Math.max(0, index - STORY_FRAMES), index + 1);
  const told = replay.frames[index]?.events.filter(({ key }) => key !== "turn") ?? [];
  const happened = index > 0 ? sayAll(told) : t("start");
  const caption = better ? t("instead") : happened;
  const refuse = (): void => notify(t("only_watching"));
  return (
    <main class="replay-viewer" data-frame={index}>
      <div class={`table-page ${game.real_time ? "race" : ""}`} data-status={table.status}>
        <h1 class="unseen">{t("title", { game: game.title })}</h1>
        <nav class="bar" aria-label={common("bar")}>
          <IconButton icon="home" label={common("home")} onClick={goHome} />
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
            onClick={() => download(loaded.record, loaded.fileName)}
          />
        </nav>
        <module.Screen
          table={table}
          away={[]}
          hints={hints}
          isReplay
          race={playback}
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
        <News update={table} game={game} module={module} />
        <HintView
          hints={hints}
          game={game}
          module={module}
          onClose={() => {
            setAsked(null);
            document.querySelector<HTMLElement>(".playback-controls .sun")?.focus();
          }}
        />
        {isNews && Boolean(table.outcome?.winners.length) && <Confetti />}
      </div>
      <PlaybackControls
        loaded={loaded}
        playback={playback}
        review={review.value}
        onSeek={() => setTurning(null)}
      />
      {dialog === "review" && (
        <ReviewDialog
          loaded={loaded}
          review={review}
          onShow={show}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "play-on" && (
        <PlayOn loaded={loaded} frame={index} onClose={() => setDialog(null)} />
      )}
    </main>
  );
}
