import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RocketRollView } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { Cheeks, Eye } from "../../../kit/art/face";
import { CREAM } from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid } from "../../../kit/art/shapes";
import { play } from "../../../kit/sound";
import type { EndingProps } from "../../shared/game";
import { hasWon } from "../kind-words";
import { EndingFrame } from "../stage/Scenery";
import { Climb } from "./Climb";
import { LAUNCH_SITE } from "./scenery";
import "./ending.css";

const MOON = (
  <Art>
    <Inked>
      <Solid d={oval(50, 50, 47)} tone={CREAM} lit={[30, 24]}>
        <Patch d={oval(66, 20, 8, 6) + oval(20, 34, 5) + oval(42, 16, 3.5)} fill={CREAM.shade} />
        <Cheeks y={60} spread={28} r={6} />
      </Solid>
      <Eye x={35} y={48} r={8} laughing />
      <Eye x={65} y={48} r={8} laughing />
      <path d="M38 62Q50 76 62 62" />
    </Inked>
  </Art>
);

/** All the rockets lift off again, and a moon comes up to meet the highest. */
export function Scene(ending: EndingProps<RocketRollView>): JSX.Element {
  const { table } = ending;
  useEffect(() => play("launch"), []);
  return (
    <EndingFrame scenery={LAUNCH_SITE} hasWinner={Boolean(table.outcome)}>
      <div class="moon-shot" style={{ "--seats": table.seats.length }}>
        <div class="moons seat-columns">
          {table.seats.map((_, seat) => (
            <span key={seat}>{hasWon(ending, seat) && MOON}</span>
          ))}
        </div>
        <Climb table={table} top={1} />
      </div>
    </EndingFrame>
  );
}
