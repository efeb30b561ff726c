import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { BetweenUsView } from "../../client/generated/wire";
import { StarField } from "../../kit/art/lid";
import { Confetti } from "../../kit/Confetti";
import { chirp } from "../../kit/sound";
import type { EndingProps } from "../shared/game";
import type { Point } from "../shared/geometry";
import { Block } from "./Block";
import { Character, Face, Home } from "./Character";
import { placed } from "./geometry";
import { progressOf, SIDES, type Side, seatsOn, travellerOf } from "./sides";
import { Land, Start } from "./TrackMap";
import "./ending.css";

/** As in ending.css. */
const ARRIVAL_SECONDS = 1.6;
const START: Point = { x: 0, y: 1.95 };
const SPARKLES = [
  [176, 28, 6],
  [222, 62, 4],
  [196, 112, 5],
] as const;
const BLOCKS = [0.32, 0.57, 0.82, 1.07];
const DOOR = 1.07;
/** The winner stands beside the door, so that the home is seen. */
const DOORSTEP = 0.84;
/** Where the others stand, with no progress and with nearly all. */
const [NEAREST, FURTHEST] = [0.15, 0.6];
/** Between two travellers of one side. */
const ELBOW_ROOM = 0.3;

function outwards(side: Side): number {
  return side === "shwuuu" ? -1 : 1;
}

/** A share of the way from the start to a side's door. */
function along(side: Side, share: number): Point {
  return { x: outwards(side) * 3.5 * share, y: START.y - 1.25 * share ** 1.2 };
}

/** How far along each traveller is drawn: in true order, but never on top of another. */
function sharesOf(view: BetweenUsView): number[] {
  const wishes = view.travellers.map((traveller) =>
    traveller.needed === 0
      ? DOORSTEP
      : NEAREST + (FURTHEST - NEAREST) * progressOf(traveller, view),
  );
  for (const side of SIDES) {
    const [back, front] = seatsOn(side, view).sort((a, b) => (wishes[a] ?? 0) - (wishes[b] ?? 0));
    if (back === undefined || front === undefined) continue;
    wishes[front] = Math.max(wishes[front] ?? 0, NEAREST + ELBOW_ROOM);
    wishes[back] = Math.min(wishes[back] ?? 0, wishes[front] - ELBOW_ROOM);
  }
  return wishes;
}

/** Everyone hops out from the start as far as they came, and the winner's home lights up. */
export function Scene({ table: { view, seats } }: EndingProps<BetweenUsView>): JSX.Element {
  const winner = view.travellers.find(({ needed }) => needed === 0);
  useEffect(() => {
    if (winner) chirp(winner.side, "happy", ARRIVAL_SECONDS);
  }, []);
  return (
    <div class="between-ending">
      <svg viewBox="0 0 400 225" aria-hidden="true">
        <StarField sparkles={SPARKLES} />
      </svg>
      <div class="track-map">
        {winner && (
          <span class="between-rays" style={placed({ x: along(winner.side, DOOR).x, y: -0.5 })} />
        )}
        {SIDES.map((side) => (
          <Land
            key={side}
            side={side}
            box={{ x: side === "shwuuu" ? -5.3 : 1.2, y: -0.45, width: 4.1, height: 2.1 }}
          />
        ))}
        <Start at={START} />
        {SIDES.map((side) => (
          <>
            <span
              class={`between-ending-home ${side === winner?.side ? "won" : ""}`}
              style={placed({ x: along(side, DOOR).x, y: -0.6 })}
            >
              <Home side={side} />
            </span>
            {BLOCKS.map((share) => (
              <Block key={share} part={side} at={along(side, share)} />
            ))}
          </>
        ))}
        {sharesOf(view).map((share, seat) => {
          const traveller = travellerOf(view, seat);
          const at = along(traveller.side, share);
          return (
            <span
              key={seat}
              class={`between-guest ${traveller.side} ${traveller === winner ? "won" : ""}`}
              style={{
                ...placed({ x: at.x, y: at.y - 0.42 }),
                "--from": `${START.x - at.x}em, ${START.y - at.y}em`,
                "--place": traveller.place,
              }}
            >
              <span>
                <Character of={traveller} mood={winner ? "glad" : "calm"} />
                <Face seats={seats} seat={seat} isCrowned={traveller === winner} />
              </span>
            </span>
          );
        })}
      </div>
      {winner && <Confetti />}
    </div>
  );
}
