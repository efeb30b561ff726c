import type { JSX } from "preact";
import type { Best, LocalPlayer } from "../../client/players/player";
import type { Variants } from "../shared/game";
import { AirTank, ArtifactMark } from "./art/effects";
import { Ruins } from "./art/scenes";
import { Pictogram, placeOf, Scene, sceneOf } from "./pictures";
import { Worth } from "./Worth";
import { t } from "./words";
import "./set-up.css";

export const DIFFICULTIES = ["easy", "standard", "hard"] as const;
export const STARTS = ["camp", "ruins"] as const;

export function variants(player?: LocalPlayer): Variants[] {
  const isNew = player !== undefined && !Object.hasOwn(player.stickers, "mars.played");
  const drawings = { easy: AirTank, standard: placeOf("ship").Landmark, hard: ArtifactMark };
  const scenes = { camp: sceneOf("old-camp"), ruins: Ruins };
  return [
    {
      legend: t("difficulty"),
      usual: DIFFICULTIES.indexOf(isNew ? "easy" : "standard"),
      isProminent: true,
      answers: DIFFICULTIES.map((difficulty) => ({
        label: t(`difficulty.${difficulty}`),
        picture: <Pictogram of={drawings[difficulty]} />,
        options: { difficulty },
      })),
    },
    {
      legend: t("start"),
      isProminent: true,
      answers: STARTS.map((start) => ({
        label: t(`start.${start}.about`),
        picture: (
          <span class="mars-start">
            <Scene of={scenes[start]} />
          </span>
        ),
        options: { start },
      })),
    },
  ];
}

type Options = Record<string, unknown>;

/** The category is as the game's `score` names it. */
export function bestOf(player: LocalPlayer, { difficulty, start }: Options): Best | undefined {
  return player.bests[`mars.${difficulty}.${start}`];
}

export function BestScore(props: { player: LocalPlayer; options: Options }): JSX.Element {
  const best = bestOf(props.player, props.options);
  return (
    <p class="mars-best" role="status">
      {best && <Worth points={best.points} />}
      {best ? t("best", { points: best.points }) : t("best.none")}
    </p>
  );
}
