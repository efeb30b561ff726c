import puzzlePiece from "prop:puzzle-piece";
import thinking from "prop:thought-balloon";
import trophy from "prop:trophy";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { lastGameStage } from "../../client/players/last-game";
import { countResult, seatedPlayers } from "../../client/players/results";
import { startPuzzle } from "../../client/practice";
import { go, goHome, PUZZLES } from "../../client/router";
import { Avatar } from "../../kit/Avatar";
import { Button, IconButton } from "../../kit/Button";
import { Confetti } from "../../kit/Confetti";
import { report } from "../../kit/errors";
import { Prop } from "../../kit/Icon";
import { useSpoken } from "../../kit/spoken";
import { goToSetUp } from "../home/game-to-open";
import { t as common } from "../shared/words";
import type { AtTable } from "./context";
import { Earned } from "./Earned";
import { useLastLook } from "./last-look";
import { ResultDialog } from "./ResultDialog";
import { t } from "./words";
import "./practice.css";

/** In the bar, where a table's code would be. */
export function PracticeBar({ update: { game, practice } }: { update: Update }): JSX.Element {
  if (practice?.puzzle) {
    return (
      <p class="bar-code">
        <Prop src={puzzlePiece} />
        <span aria-hidden="true">{practice.puzzle}</span>
        <span class="unseen">{t("puzzle.number", { number: practice.puzzle })}</span>
      </p>
    );
  }
  return (
    <span class="practice-skip">
      <Button icon="skip" onClick={() => goToSetUp(game)}>
        {t("first_game.skip")}
      </Button>
    </span>
  );
}

/** The end of a first game or a puzzle. Neither has a replay or a review. */
export function PracticeResult({ update, game, module }: AtTable): JSX.Element | null {
  const puzzle = update.practice?.puzzle;
  const outcome = puzzle ? (update.practice?.is_solved ? "solved" : "missed") : "learnt";
  const isLooking = useLastLook(update, module);
  useEffect(() => void countResult(update, false), []);
  useSpoken(isLooking ? "" : t(`practice.${outcome}.spoken`));
  if (isLooking) return null;

  const leave = puzzle && lastGameStage() !== "over" ? () => go(PUZZLES) : goHome;
  const goOn = (): void => {
    const number = (puzzle ?? 0) + Number(outcome === "solved");
    if (!puzzle) goToSetUp(game.id);
    else if (number > game.puzzles || lastGameStage() === "over") leave();
    else startPuzzle(game.id, number, seatedPlayers(update)[0]?.player).catch(report);
  };
  const footer = (
    <>
      <IconButton icon="home" label={common("home")} onClick={goHome} />
      <Button
        icon={outcome === "missed" ? "again" : "play"}
        tone="sun"
        big
        autofocus
        onClick={goOn}
      >
        {t(`practice.${outcome}.next`)}
      </Button>
    </>
  );
  const scene = (
    <div class="practice-scene">
      <Avatar of={update.seats[0] ?? {}} seat={0} />
      <Prop src={{ learnt: trophy, solved: puzzlePiece, missed: thinking }[outcome]} />
    </div>
  );
  return (
    <ResultDialog
      title={t(`practice.${outcome}`)}
      isRace={game.real_time}
      scene={scene}
      onClose={leave}
      footer={footer}
    >
      <Earned update={update} />
      {outcome !== "missed" && <Confetti />}
    </ResultDialog>
  );
}
