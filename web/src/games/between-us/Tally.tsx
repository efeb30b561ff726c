import type { JSX } from "preact";
import { Home } from "./Character";
import type { Count } from "./journey";
import type { Side } from "./sides";
import "./tally.css";

interface TallyProps {
  side: Side;
  needed: number;
  count?: Count;
}

/** A bead for each hop to the goal. A walk lights them one by one, and too long a walk adds more. */
export function Tally({ side, count, ...resting }: TallyProps): JSX.Element {
  const { needed, done, stops } = count ?? { ...resting, done: 0, stops: [] };
  const beads = Math.max(needed, stops.length);
  const stateOf = (bead: number): string => {
    if (bead < done) return bead < needed ? "counted" : "over";
    return bead < needed ? "" : "spare";
  };
  return (
    <div class="between-tally" aria-hidden="true">
      <span class="between-beads" style={{ "--columns": columnsFor(beads) }}>
        {Array.from({ length: beads }, (_, bead) => (
          <i key={bead} class={stateOf(bead)} />
        ))}
      </span>
      <b class={done > needed ? "over" : undefined}>
        {done > needed ? `+${done - needed}` : needed - done}
      </b>
      <Home side={side} />
    </div>
  );
}

/** Rows of five or ten are the easiest to count. */
function columnsFor(beads: number): number {
  if (beads <= 10) return 5;
  return beads <= 40 ? 10 : 15;
}
