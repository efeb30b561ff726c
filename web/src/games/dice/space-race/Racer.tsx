import megaphone from "prop:megaphone";
import type { JSX } from "preact";
import { Prop } from "../../../kit/Icon";
import { CHEER, DIVE, REACH } from "../art/spacefarer";
import { Coin } from "../pieces";
import { Figure, type FigureProps } from "../stage/Figure";
import { isOut, Letters } from "./Letters";
import { isSilent, type Race, stridesTaken, stridesToRun } from "./variant";
import "./racer.css";

const POSES = { waiting: REACH, diving: DIVE, safe: CHEER, late: REACH, out: REACH };

function stateOf(table: Race, seat: number): keyof typeof POSES {
  const { view } = table;
  if (view.loser === seat) return "late";
  if (isOut(view, seat)) return "out";
  if (view.loser !== null) return "safe";
  // In the silent game nobody stirs until the round is over.
  if (isSilent(table)) return "waiting";
  if (view.holders.includes(seat)) return "safe";
  return view.caller === null ? "waiting" : "diving";
}

/** A player under her stars, who dives for the tokens after a call and comes back with one. */
export function Racer({ table, ...figure }: FigureProps & { table: Race }): JSX.Element {
  const { view } = table;
  const { seat } = figure;
  const state = stateOf(table, seat);
  const length = stridesToRun(table);
  const run = length && (state === "safe" ? 1 : stridesTaken(table, seat) / length);
  const pose = length && state === "waiting" ? DIVE : POSES[state];
  return (
    <div
      class="racer"
      data-seat={seat}
      data-state={state}
      style={{ "--run": run, "--row": seat }}
      aria-hidden="true"
    >
      <Letters count={view.letters[seat]} />
      <div class="racer-body">
        <Figure {...figure} pose={pose} />
        {state === "safe" && <Coin class="racer-prize" />}
        {state === "diving" && view.caller === seat && <Prop src={megaphone} class="racer-call" />}
      </div>
    </div>
  );
}
