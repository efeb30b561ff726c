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

/** The last one left lands on the asteroid. The others fly past with the tokens that they grabbed. */
export function Scene(ending: EndingProps<SpaceRaceView>): JSX.Element {
  const { view, seats, outcome } = ending.table;
  const others = [...seats.entries()].filter(([seat]) => !hasWon(ending, seat));
  return (
    <EndingFrame scenery={GREEN_PLANET} hasWinner={Boolean(outcome)}>
      {outcome?.winners.map((seat) => (
        <div key={seat} class="champion">
          <i class="race-rays" />
          {ASTEROID}
          <div class="racer">
            <Letters word={view.word} count={view.letters[seat]} />
            <Figure player={seats[seat] ?? {}} seat={seat} pose={CHEER} isCrowned />
            <Coin class="racer-prize" />
          </div>
        </div>
      ))}
      <div class="fly-past">
        {others.map(([seat, player], place) => (
          <div key={seat} class="fly-past-flier" style={{ "--place": place }}>
            <span class="fly-past-tokens">
              {Array.from({ length: timesIn(ending, "grabbed", seat) }, (_, grab) => (
                <Coin key={grab} />
              ))}
            </span>
            <Figure {...{ player, seat }} pose={DIVE} />
          </div>
        ))}
      </div>
    </EndingFrame>
  );
}
