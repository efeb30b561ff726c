import star from "prop:star";
import type { JSX } from "preact";
import { addPlayer, currentPlayer, isNewDevice } from "../../client/players/store";
import { nextPuzzle, startPuzzle } from "../../client/practice";
import { shelfGames } from "../../client/requests";
import { report } from "../../kit/errors";
import { Prop } from "../../kit/Icon";
import { useLoaded } from "../../kit/loading";
import { useSpoken } from "../../kit/spoken";
import { TapMe } from "../../kit/TapMe";
import { Launch } from "../shared/Launch";
import { ErrorPage, Loading } from "../shared/Page";
import { SubPage } from "../shared/SubPage";
import { t } from "./words";
import "./puzzles.css";

/** None is locked. The hand is on the first that she has not solved. */
export default function Puzzles(): JSX.Element {
  const shelf = useLoaded("shelf", shelfGames);
  useSpoken(t("spoken"));
  const game = shelf.value?.find(({ puzzles }) => puzzles > 0);
  if (shelf.error) return <ErrorPage message={shelf.error} />;
  if (!game) return <Loading />;
  const player = currentPlayer.value;
  const next = nextPuzzle(player, game.puzzles);
  const start = (number: number): void => {
    if (isNewDevice()) addPlayer({ avatar: "fox", name: "", canRead: null });
    startPuzzle(game.id, number, currentPlayer.value).catch(report);
  };
  return (
    <SubPage title={t("title")} player={player}>
      <p>{t("how")}</p>
      <Launch />
      <div class="puzzles">
        {Array.from({ length: game.puzzles }, (_, place) => {
          const number = place + 1;
          const isSolved = player?.puzzles.includes(number);
          const isNext = number === next && !isSolved;
          return (
            <button
              key={number}
              type="button"
              class={isSolved ? "solved" : isNext ? "next" : ""}
              style={{ "--hue": 250 + Math.floor(place / 10) * 22 }}
              aria-label={t(isSolved ? "puzzle.solved" : "puzzle", { number })}
              data-rest={isNext || undefined}
              onClick={() => start(number)}
            >
              {number}
              {isSolved && <Prop src={star} />}
              {isNext && <TapMe />}
            </button>
          );
        })}
      </div>
    </SubPage>
  );
}
