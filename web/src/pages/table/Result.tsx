import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seatOf } from "../../client/params";
import { lastGameStage } from "../../client/players/last-game";
import { countResult, seatedPlayers } from "../../client/players/results";
import { goHome, goToReplay } from "../../client/router";
import { isSpectator, mayHaveRecord } from "../../client/table";
import { sayAll } from "../../client/wording";
import { membersOf } from "../../games/shared/teams";
import { Avatar } from "../../kit/Avatar";
import { Button, IconButton } from "../../kit/Button";
import { useLoaded } from "../../kit/loading";
import { useChange } from "../../kit/motion";
import { chirp } from "../../kit/sound";
import { readAloud, readAloudIsOn, speak } from "../../kit/speech";
import { listOf } from "../../kit/words";
import { botName, t as common } from "../shared/words";
import type { AtTable } from "./context";
import { Earned } from "./Earned";
import { KindWords } from "./KindWords";
import { useLastLook } from "./last-look";
import { ResultDialog } from "./ResultDialog";
import { playAgain } from "./rematch";
import { nextRival, rivalsWord } from "./rivals";
import { t } from "./words";

const VOICE_GAP_SECONDS = 0.4;

export function Result({ live, update, game, module }: AtTable): JSX.Element {
  const isLooking = useLastLook(update, module);
  const [isOpen, setOpen] = useState(true);
  // The next rival follows from it. One that fails is counted when the result is next opened.
  const counting = useLoaded(update.code, () =>
    countResult(update, game.real_time).then(() => true),
  );
  const winners = update.outcome?.winners ?? [];
  const names = listOf(winners.map((seat) => update.seats[seat]?.name ?? ""));
  const { ending } = module;
  const title =
    ending.title?.(update) ??
    t(update.status === "ended" ? "result.ended" : "result.title", {
      names,
      winners: winners.length,
    });
  const endingProps = { table: update, story: live.story.value };
  const words = update.seats.flatMap((player, seat) =>
    membersOf(player).map((member, place) => ({
      seat,
      member,
      word: ending.wordFor(endingProps, seat, place),
    })),
  );
  const rival = rivalsWord(update);
  // A child who plays as herself, and not as a pupil, may leave as she does any game.
  const isLesson = game.supervised && seatedPlayers(update).length === 0;
  const isOver = lastGameStage() === "over";
  useEffect(() => {
    if (isLooking || !readAloudIsOn.value) return;
    const yours = words
      .filter(({ seat }) => update.you.seats.includes(seat))
      .map(({ member, word }) => t("result.word", { name: member.name, word }));
    const whatNext = t(lastGameStage() === "over" ? "spoken.goodnight" : "spoken.again");
    // After the news of the last move, which is let finish.
    speak([title, ...yours, rival?.text, whatNext].join(" "), true);
  }, [isLooking]);
  useChange(isLooking, () => {
    for (const [place, seat] of winners.entries()) {
      chirp(update.seats[seat]?.avatar ?? "robot", "happy", VOICE_GAP_SECONDS * (place + 1));
    }
  });
  const invitation = sayAll(
    live.story.value.filter(
      (event) => event.key.startsWith("rematch") && !update.you.seats.includes(seatOf(event) ?? -1),
    ),
  );
  useChange(invitation, () => {
    setOpen(true);
    readAloud(invitation);
  });

  if (isLooking || !isOpen) {
    return (
      <div class="result-reopen buttons" hidden={isLooking}>
        <Button tone="sun" big autofocus onClick={() => setOpen(true)}>
          {t("result.show")}
        </Button>
      </div>
    );
  }
  const next = counting.value && nextRival(update);
  const footer = (
    <>
      <p class="result-invitation" role="status">
        {invitation}
      </p>
      <IconButton icon="home" label={common("home")} onClick={goHome} guarded={isLesson} />
      {isOver ? (
        <Button icon="moon" tone="sun" big autofocus onClick={goHome}>
          {t("result.goodnight")}
        </Button>
      ) : (
        (update.rematch || !isSpectator(update)) && (
          <Button
            icon={next ? undefined : "again"}
            tone="sun"
            big
            autofocus
            onClick={() => playAgain(live, next || undefined)}
          >
            {next
              ? t("result.next_rival", { name: botName(next) })
              : t(isSpectator(update) ? "result.watch_next" : "result.again")}
            {next && <Avatar of={{ bot: next }} seat={1} />}
          </Button>
        )
      )}
    </>
  );
  return (
    <ResultDialog
      title={title}
      summaryId="result-words"
      isRace={game.real_time}
      scene={<ending.Scene {...endingProps} />}
      onClose={() => setOpen(false)}
      footer={footer}
    >
      <KindWords update={update} words={words} isRanked={!game.supervised} />
      {rival && (
        <p class="result-saying">
          <Avatar of={{ bot: rival.bot }} />
          <q>{rival.text}</q>
        </p>
      )}
      <Earned update={update} />
      {ending.Details && <ending.Details {...endingProps} />}
      {mayHaveRecord(update, game) && (
        <div class="result-looks buttons">
          <Button icon="film" guarded={game.supervised} onClick={() => goToReplay(update.code)}>
            {t("result.replay")}
          </Button>
          {game.coached && (
            <Button icon="chart" onClick={() => goToReplay(update.code, "?review")}>
              {t("result.review")}
            </Button>
          )}
        </div>
      )}
    </ResultDialog>
  );
}
