import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { RocketRollView } from "../../../client/generated/wire";
import type { Table } from "../../../client/table";
import { CREAM, SLATE, SUN } from "../../../kit/art/palette";
import { Inked, oval, Patch, Streak } from "../../../kit/art/shapes";
import { animate, useChange } from "../../../kit/motion";
import { play } from "../../../kit/sound";
import { leadersOf } from "../../shared/leaders";
import { StarLamp } from "../pieces";
import type { FigureProps } from "../stage/Figure";
import { Ship } from "./Ship";
import "./climb.css";

const LAUNCH_PAD = (
  <svg class="climb-pad" viewBox="0 0 130 34" aria-hidden="true">
    <Inked>
      <path d="M3 14v6a62 12 0 0 0 124 0v-6Z" fill={SLATE.shade} />
      <path d={oval(65, 14, 62, 12)} fill={SLATE.light} />
      <g stroke-dasharray="7 9">
        <Streak d={oval(65, 14, 51, 7)} color={SUN.base} width={2.5} />
      </g>
    </Inked>
  </svg>
);

const PUFFS = [
  [14, 30, 12],
  [34, 23, 17],
  [106, 30, 12],
  [86, 23, 17],
  [60, 28, 16],
] as const;

const SMOKE = (
  <svg viewBox="0 0 120 44" aria-hidden="true">
    {PUFFS.map(([x, y, r]) => (
      <g key={x}>
        <Patch d={oval(x, y, r)} fill={CREAM.shade} />
        <Patch d={oval(x - 1.5, y - 1.5, r - 2.5)} fill={CREAM.base} />
      </g>
    ))}
  </svg>
);

interface ClimbProps {
  table: Table<RocketRollView>;
  /** How many tokens reach the top, unless someone has more. */
  top: number;
}

/** Every seat's rocket, as high as its tokens have taken it. */
export function Climb({ table: { view, seats }, top }: ClimbProps): JSX.Element {
  const counts = view.taken.map((tokens) => tokens.length);
  const leaders = leadersOf(counts);
  const most = Math.max(top, ...counts);
  return (
    <div class="climb seat-columns" aria-hidden="true">
      {seats.map((player, seat) => (
        <Lane
          key={seat}
          {...{ player, seat }}
          count={counts[seat] ?? 0}
          most={most}
          isCrowned={leaders.includes(seat)}
        />
      ))}
    </div>
  );
}

function Lane({
  count,
  most,
  ...pilot
}: FigureProps & { count: number; most: number }): JSX.Element {
  // The first token counts double, to lift the flame clear of the ground.
  const share = count && (count + 1) / (most + 1);
  const smoke = useRef<HTMLSpanElement>(null);
  useChange(count, (before) => {
    if (count < before) return;
    play("whoosh", 0.4, count);
    animate(smoke.current, [{ scale: 1.45, offset: 0.3 }], { delay: 400, duration: 900 });
  });
  return (
    <div class="climb-lane" data-seat={pilot.seat} style={{ "--count": count, "--share": share }}>
      {LAUNCH_PAD}
      <i class="climb-plume" />
      {Array.from({ length: count }, (_, step) => (
        <span key={step} class="climb-star" style={{ "--step": step, "--side": (-1) ** step }}>
          <StarLamp />
        </span>
      ))}
      <span class="climb-smoke" ref={smoke}>
        {count > 0 && SMOKE}
      </span>
      <span class="climb-lift">
        <span class="climb-ship" data-score={pilot.seat}>
          <Ship {...pilot} isFlying={count > 0} />
          {count > 0 && <b class="token-count">{count}</b>}
        </span>
      </span>
    </div>
  );
}
