import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { StarCountView } from "../../../client/generated/wire";
import { play } from "../../../kit/sound";
import type { EndingProps } from "../../shared/game";
import { leadersOf } from "../../shared/leaders";
import { CHEER, REACH } from "../art/spacefarer";
import { hasWon } from "../kind-words";
import { NUMBERS, StarLamp } from "../pieces";
import { Figure } from "../stage/Figure";
import { EndingFrame } from "../stage/Scenery";
import { Constellation } from "./Constellation";
import { NIGHT_HILLS } from "./scenery";
import { starsLit } from "./stars-lit";
import "./ending.css";

const STAR_SECONDS = 0.25;
const SCALE = [0, 2, 4, 7, 9, 12];

/** The best constellation lights star by star and comes to life. The others hold up their stars. */
export function Scene(ending: EndingProps<StarCountView>): JSX.Element {
  const { view, seats, outcome } = ending.table;
  const lit = seats.map((_, seat) => starsLit(view, seat));
  const [best = 0] = outcome?.winners ?? leadersOf(lit);
  useEffect(() => {
    for (const [place, number] of NUMBERS.entries()) {
      if (!view.face_up[best]?.includes(number)) play("count", place * STAR_SECONDS, SCALE[place]);
    }
  }, []);
  return (
    <EndingFrame scenery={NIGHT_HILLS} hasWinner={Boolean(outcome)}>
      <i class="shooting-star" />
      <div class="star-show" style={{ "--beat": `${STAR_SECONDS}s` }}>
        <Constellation seat={best} faceUp={view.face_up[best]}>
          <Figure player={seats[best] ?? {}} seat={best} isCrowned={hasWon(ending, best)} />
        </Constellation>
      </div>
      <div class="stargazers">
        {seats.map(
          (player, seat) =>
            seat !== best && (
              <span key={seat} class="stargazer">
                <span class="stargazer-stars">
                  {Array.from({ length: lit[seat] ?? 0 }, (_, place) => (
                    <StarLamp key={place} />
                  ))}
                </span>
                <Figure {...{ player, seat }} pose={seat % 2 ? CHEER : REACH} mirrored />
              </span>
            ),
        )}
      </div>
    </EndingFrame>
  );
}
