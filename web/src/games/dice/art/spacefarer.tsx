import type { JSX } from "preact";
import { type Animal, Astronaut } from "../../../kit/art/avatars";
import { type Place, Placed } from "../../../kit/art/lid";
import { STEEL, SUN, type Tone, WHITE } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { box, type Point, Solid, Streak, Tube } from "../../../kit/art/shapes";

/** Points are measured from the middle of the helmet. */
type Limb = readonly [root: Point, joint: Point, tip: Point];

export interface Pose {
  /** How far the body swings round the helmet, in degrees. */
  lean: number;
  farArm: Limb;
  nearArm: Limb;
  legs: readonly Limb[];
}

export const DIVE: Pose = {
  lean: 62,
  farArm: [
    [10, 10],
    [44, 14],
    [62, 0],
  ],
  nearArm: [
    [-22, 46],
    [6, 66],
    [38, 58],
  ],
  legs: [
    [
      [-72, 28],
      [-96, 22],
      [-100, -2],
    ],
    [
      [-68, 54],
      [-92, 64],
      [-112, 52],
    ],
  ],
};

export const REACH: Pose = {
  lean: 8,
  farArm: [
    [12, 54],
    [50, 52],
    [68, 22],
  ],
  nearArm: [
    [-26, 54],
    [-48, 58],
    [-64, 44],
  ],
  legs: [
    [
      [2, 88],
      [8, 98],
      [8, 110],
    ],
    [
      [-24, 86],
      [-32, 102],
      [-50, 102],
    ],
  ],
};

export const CHEER: Pose = {
  lean: 0,
  farArm: [
    [18, 54],
    [48, 54],
    [60, 30],
  ],
  nearArm: [
    [-24, 54],
    [-48, 54],
    [-60, 30],
  ],
  legs: [
    [
      [13, 88],
      [18, 98],
      [20, 108],
    ],
    [
      [-13, 88],
      [-18, 100],
      [-34, 104],
    ],
  ],
};

const SUIT: Tone = { base: WHITE, shade: STEEL.base, light: WHITE };

const GLOVE =
  "M0-9L5-17C9-23 17-18 13-11L22-13C29-13 29-5 23-4C31-3 30 5 23 5C28 8 25 15 19 13Q6 14 0 9Z";
const BOOT = "M0-11H4C5-24 21-24 21-10V8Q21 12 17 12H0Z";

function Sleeve({ limb, end, tone }: { limb: Limb; end: string; tone: Tone }): JSX.Element {
  const [root, [jx, jy], [x, y]] = limb;
  const heading = Math.round((Math.atan2(y - jy, x - jx) * 180) / Math.PI);
  return (
    <>
      <Tube d={`M${root}Q${jx} ${jy} ${x} ${y}`} color={WHITE} width={19} />
      <g transform={`translate(${x} ${y}) rotate(${heading})`}>
        <path d={end} fill={tone.base} />
        <path d={box(-5, -13.5, 8, 27, 4)} fill={tone.shade} />
      </g>
    </>
  );
}

interface SuitProps {
  tone: Tone;
  pose: Pose;
  /** Poses face right unless mirrored. */
  mirrored?: boolean;
}

/** The body under a helmet that fills a 100×100 box. */
export function Suit({ tone, pose, mirrored }: SuitProps): JSX.Element {
  return (
    <g transform={`translate(50 50) scale(${mirrored ? -1 : 1} 1)`}>
      <g transform={`rotate(${pose.lean})`}>
        <Solid d={box(-44, 36, 40, 48, 10)} tone={tone} lit={[-36, 44]} />
      </g>
      <Sleeve limb={pose.farArm} end={GLOVE} tone={tone} />
      {pose.legs.map((leg) => (
        <Sleeve key={String(leg)} limb={leg} end={BOOT} tone={tone} />
      ))}
      <g transform={`rotate(${pose.lean})`}>
        <Solid d={box(-27, 28, 54, 70, 22)} tone={SUIT} lit={[-10, 40]}>
          <Streak d="M-22 82Q0 89 22 82" color={tone.base} width={7} />
        </Solid>
        <path d={star(0, 66, 10)} fill={SUN.base} stroke-width="2" />
      </g>
      <Sleeve limb={pose.nearArm} end={GLOVE} tone={tone} />
    </g>
  );
}

/** An animal astronaut with a whole suit, placed by its helmet. */
export function Spacefarer(props: Place & SuitProps & { animal: Animal }): JSX.Element {
  return (
    <Placed {...props}>
      <Suit {...props} />
      <Astronaut animal={props.animal} />
    </Placed>
  );
}
