import type { JSX } from "preact";
import type { SpaceRaceView } from "../../../client/generated/wire";
import type { EndingProps } from "../../shared/game";
import { CHEER, DIVE } from "../art/spacefarer";
import { hasWon, timesIn } from "../kind-words";
import { Coin } from "../pieces";
import { Figure } from "../stage/Figure";
import { EndingFrame } from "../stage/Scenery";
import { ASTEROID } from "./Asteroid";
import { Letters } from "./Letters";
import { GREEN_PLANET } from "./scenery";
import "./ending.css";

/** The winner lands on the asteroid, and the others fly past, each with the tokens she grabbed. */
export function Scene(ending: EndingProps<SpaceRaceView>): JSX.Element {
  const { view, seats, outcome } = ending.table;
  const others = [...seats.entries()].filter(([seat]) => !hasWon(ending, seat));
  return (
    <EndingFrame scenery={GREEN_PLANET} hasWinner={Boolean(outcome)}>
      {outcome?.winners.map((seat) => (
        <div key={seat} class="champion">
          <i class="race-rays" />
          {ASTEROID}
          <Grabbed count={timesIn(ending, "grabbed", seat)} />
          <div class="racer">
            <Letters count={view.letters[seat]} />
            <Figure player={seats[seat] ?? {}} seat={seat} pose={CHEER} isCrowned />
            <Coin class="racer-prize" />
          </div>
        </div>
      ))}
      <div class="fly-past">
        {others.map(([seat, player], place) => (
          <div key={seat} class="fly-past-flier" style={{ "--place": place }}>
            <Grabbed count={timesIn(ending, "grabbed", seat)} />
            <Figure {...{ player, seat }} pose={DIVE} />
          </div>
        ))}
      </div>
    </EndingFrame>
  );
}

function Grabbed({ count }: { count: number }): JSX.Element {
  return (
    <span class="tokens-grabbed">
      {Array.from({ length: count }, (_, grab) => (
        <Coin key={grab} />
      ))}
    </span>
  );
}
