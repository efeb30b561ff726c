// Light, dust and movement.
import type { JSX } from "preact";
import { INK, ORANGE, SUN, type Tone, WHITE } from "../../../../kit/art/palette";
import { Patch, Sparkle, Streak } from "../../../../kit/art/shapes";
import { PLUM } from "./colors";
import { At, type Disc, discs, type Spot } from "./pen";
import { Boulders } from "./scenery";

export function Glints({
  at,
  fill = SUN.light,
}: {
  at: readonly Disc[];
  fill?: string;
}): JSX.Element {
  return (
    <>
      {at.map(([x, y, r]) => (
        <Sparkle key={`${x} ${y}`} x={x} y={y} r={r} fill={fill} />
      ))}
    </>
  );
}

/** Fills the waists between touching puffs, which would otherwise look like a row of balls. */
function merged(puffs: readonly Disc[]): Disc[] {
  return puffs.flatMap((puff, i): Disc[] => {
    const [x, y, r] = puff;
    const [nextX, nextY, nextR] = puffs[i + 1] ?? puff;
    const touching = Math.hypot(nextX - x, nextY - y) < r + nextR;
    return touching
      ? [puff, [(x + nextX) / 2, (y + nextY) / 2, Math.min(r, nextR) * 0.88]]
      : [puff];
  });
}

/** The fill covers the inner outlines, which leaves one line round the whole cloud. */
export function Cloud({
  puffs,
  tone,
  soft,
}: {
  puffs: readonly Disc[];
  tone: Tone;
  soft?: boolean;
}): JSX.Element {
  const body = merged(puffs);
  const lit = body.map(([x, y, r]): Disc => [x - r * 0.05, y - r * 0.12, r * 0.87]);
  return (
    <>
      {!soft && <path d={discs(body)} stroke-width="3.2" />}
      <Patch d={discs(body)} fill={tone.shade} />
      <Patch d={discs(lit)} fill={tone.base} />
    </>
  );
}

/** Falls straight down until it is tilted. */
export function Meteor(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Patch d="M-8 0Q-9-14-6-28L-3-21L0-52L4-24L7-33Q9-14 8 0A8 8 0 0 1-8 0Z" fill={ORANGE.base} />
      <Patch d="M-6 0Q-5-14 0-32Q5-14 6 0Z" fill={SUN.light} />
      <Boulders at={[[0, 0, 5.5]]} tone={PLUM} />
    </At>
  );
}

export function Bolt({ d, color }: { d: string; color: string }): JSX.Element {
  return (
    <>
      <Streak d={d} color={color} width={3.6} />
      <Streak d={d} color={WHITE} width={1.3} />
    </>
  );
}

/** Three flicks of surprise, fanning upwards. */
export function Gasp({ color = INK, ...spot }: Spot & { color?: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M-6-2l-4-5M0-4v-7M6-2l4-5" color={color} width={1.8} />
    </At>
  );
}

/** Sound or signal, spreading to the right. */
export function Ripples({ color, ...spot }: Spot & { color: string }): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M4-4q3 4 0 8M9-7.5q5.5 7.5 0 15M14-11q8 11 0 22" color={color} width={1.8} />
    </At>
  );
}
