import crown from "prop:crown";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SosView } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { StarField, Trails } from "../../kit/art/lid";
import { Inked } from "../../kit/art/shapes";
import { Confetti } from "../../kit/Confetti";
import { Prop } from "../../kit/Icon";
import { play } from "../../kit/sound";
import type { EndingProps } from "../shared/game";
import { CrewedSaucer } from "./art/crewed-saucer";
import { Plaster } from "./art/damage";
import { HomePlanet } from "./art/home";
import { Flame } from "./art/hull";
import { Pinned } from "./Pinned";
import { Score } from "./Score";
import { Smoke } from "./Smoke";
import { scoresOf, winnerOf } from "./scores";
import "./homecoming.css";

const SPARKLES = [
  [60, 70, 5],
  [170, 22, 6],
  [210, 190, 5],
  [350, 96, 6],
] as const;

const NOZZLES = [
  { x: 23, y: 80 },
  { x: 69, y: 80 },
];

/** The mended ship flies home. If the game was ended early, it still drifts. */
export function Homecoming({ table }: EndingProps<SosView>): JSX.Element {
  const [scores, winner] = [scoresOf(table.view), winnerOf(table)];
  const isWhole = winner !== undefined;
  useEffect(() => {
    if (isWhole) play("launch", 0.5);
  }, []);
  return (
    <div class={`sos-homecoming ${isWhole ? "flies" : ""}`}>
      <div class="sos-passing-stars">
        {["in view", "next"].map((tile) => (
          <svg key={tile} viewBox="0 0 400 225" aria-hidden="true">
            <StarField sparkles={SPARKLES} />
            {isWhole && <Trails d="M20 24h60M250 60h48M120 130h54M40 200h48M300 150h60" />}
          </svg>
        ))}
      </div>
      <Pinned at={{ x: 90, y: isWhole ? 110 : 14 }} size={isWhole ? 62 : 14} class="sos-home">
        <Art>
          <HomePlanet />
        </Art>
      </Pinned>
      <Pinned at={{ x: 67, y: isWhole ? 37 : 58 }} size={44} class="sos-flight">
        <Saucer scores={scores} isWhole={isWhole} />
      </Pinned>
      <div class="sos-banners">
        {table.seats.map((player, seat) => (
          <div
            key={seat}
            class={seat === winner ? "winner" : ""}
            data-seat={seat}
            style={{ "--row": seat }}
          >
            <Avatar of={player} seat={seat} />
            {seat === winner && <Prop src={crown} />}
            <Score score={scores[seat] ?? 0} goal={table.view.cards_to_win} />
          </div>
        ))}
      </div>
      {isWhole && <Confetti />}
    </div>
  );
}

/** It wears a plaster for every card, in the colour of whoever won it. */
function Saucer({ scores, isWhole }: { scores: number[]; isWhole: boolean }): JSX.Element {
  const menders = scores.flatMap((score, seat) => Array<number>(score).fill(seat));
  return (
    <div class="sos-saucer">
      {isWhole &&
        NOZZLES.map((at) => (
          <Pinned key={at.x} at={at} size={40} class="sos-exhaust">
            <Art>
              <Inked transform="translate(50 50) scale(.6 .9)">
                <Flame />
              </Inked>
            </Art>
          </Pinned>
        ))}
      <Art>
        <CrewedSaucer isWhole={isWhole} />
      </Art>
      {menders.map((seat, place) => {
        const across = ((place + 0.5) / menders.length) * 2 - 1;
        const at = { x: 50 + across * 42, y: 62 - 8 * across ** 2 + (place % 2 ? 1.8 : -1.8) };
        return (
          <Pinned key={place} at={at} size={8.5} seat={seat}>
            <Art>
              <Plaster />
            </Art>
          </Pinned>
        );
      })}
      {!isWhole && <Smoke at={{ x: 84, y: 50 }} size={44} />}
    </div>
  );
}
