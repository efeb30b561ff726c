import trophy from "prop:trophy";
import type { JSX } from "preact";
import type { StarCountView } from "../../../client/generated/wire";
import { Prop } from "../../../kit/Icon";
import { useChange } from "../../../kit/motion";
import { play } from "../../../kit/sound";
import { leadersOf } from "../../shared/leaders";
import type { StageProps } from "../game";
import { NUMBERS } from "../pieces";
import { Figure } from "../stage/Figure";
import { Constellation } from "./Constellation";
import { starsLit } from "./stars-lit";
import "./stage.css";

/** The night sky, with a constellation for each seat. */
export function Stage({ table: { view, seats } }: StageProps<StarCountView>): JSX.Element {
  const lit = seats.map((_, seat) => starsLit(view, seat));
  // A round counts for more than all of its stars.
  const leaders = leadersOf(
    view.wins.map((wins, seat) => wins * (NUMBERS.length + 1) + starsLit(view, seat)),
  );
  useChange(
    lit.reduce((sum, count) => sum + count),
    () => play("twinkle", 0.1),
  );
  return (
    <div class="night-sky" aria-hidden="true">
      {seats.map((player, seat) => (
        <Constellation
          key={seat}
          seat={seat}
          faceUp={view.face_up[seat]}
          wanted={view.wanted[seat]}
        >
          <Figure {...{ player, seat }} isCrowned={leaders.includes(seat)} />
          <span class="rounds-won">
            {Array.from({ length: view.wins[seat] ?? 0 }, (_, round) => (
              <Prop key={round} src={trophy} />
            ))}
          </span>
        </Constellation>
      ))}
    </div>
  );
}
