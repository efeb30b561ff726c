// The planets that the route winds round. Each is the contents of a 100 by 100 SVG.
import type { ComponentChildren, JSX } from "preact";
import { Cheeks, Smile } from "../../../kit/art/face";
import {
  CORAL,
  CREAM,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../kit/art/palette";
import { Bead, Inked, oval, Patch, Solid, Streak, Tube } from "../../../kit/art/shapes";

type Crater = readonly [x: number, y: number, r: number];

export function Craters({ of, tone }: { of: readonly Crater[]; tone: Tone }): JSX.Element {
  const hollows = (down: number): string =>
    of.map(([x, y, r]) => oval(x, y + down, r, r * 0.82)).join("");
  return (
    <>
      <Patch d={hollows(1.4)} fill={tone.light} />
      <Patch d={hollows(0)} fill={tone.shade} />
    </>
  );
}

/** The planets doze, so that the only faces with a feeling to read are on the cards. */
function Dozing(): JSX.Element {
  return (
    <>
      <path d="M33 47q5 5 10 0M57 47q5 5 10 0" />
      <Cheeks y={55} spread={20} r={4.2} fill="#ff7d9caa" />
      <Smile y={56} width={9} />
    </>
  );
}

function Globe(props: { tone: Tone; r?: number; children: ComponentChildren }): JSX.Element {
  const { tone, r = 44 } = props;
  return (
    <Inked>
      <g stroke-width="2">
        <Patch d={oval(50, 50, r + 6)} fill={`${tone.base}30`} />
        <Solid d={oval(50, 50, r)} tone={tone} lit={[32, 26]}>
          {props.children}
        </Solid>
      </g>
    </Inked>
  );
}

export function RingedPlanet(): JSX.Element {
  return (
    <Inked transform="rotate(-14 50 50) translate(3 3) scale(.94)">
      <g stroke-width="2">
        <path
          d={oval(50, 59, 54, 17) + oval(50, 57, 42, 10)}
          fill={PINK.base}
          fill-rule="evenodd"
        />
        <Globe tone={SUN} r={36}>
          <Streak d="M31 29q19 6 38 0M38 79q12 3 24 0" color={ORANGE.base} width={4.5} />
        </Globe>
        <path d="M-4 59a54 17 0 0 0 108 0L92 57a42 10 0 0 1-84 0Z" fill={PINK.base} stroke="none" />
        <path d="M-4 59a54 17 0 0 0 108 0M92 57a42 10 0 0 1-84 0" />
        <Streak d="M8 65q12 6 28 6.500" color={PINK.light} width={2} />
        <g transform="translate(0 -4)">
          <Dozing />
        </g>
      </g>
    </Inked>
  );
}

function StripedPlanet(): JSX.Element {
  return (
    <Globe tone={PINK}>
      <Patch d="M21 17Q50 27 79 17Q86 23 89 30Q50 42 11 30Q14 23 21 17Z" fill={PINK.light} />
      <Patch d="M9 65Q50 77 91 65Q89 72 85 77Q50 88 15 77Q11 72 9 65Z" fill={PURPLE.base} />
      <Patch d={oval(66, 75, 8, 4.5)} fill={CREAM.base} />
      <Dozing />
    </Globe>
  );
}

const DESERT_CRATERS = [
  [30, 27, 7],
  [66, 22, 5],
  [79, 36, 3.5],
  [27, 72, 5],
  [58, 78, 8],
] as const;

function DesertPlanet(): JSX.Element {
  return (
    <Globe tone={ORANGE}>
      <Craters of={DESERT_CRATERS} tone={ORANGE} />
      <Dozing />
    </Globe>
  );
}

function IcePlanet(): JSX.Element {
  return (
    <Globe tone={MINT}>
      <Patch
        d="M14 25A44 44 0 0 1 86 25q-4 9-11 3q-6 11-14 1q-8 9-16-1q-8 11-15 1q-9 6-16-4Z"
        fill={WHITE}
      />
      <Streak
        d="M24 72q6 4 12 0t12 0M52 82q6 4 12 0M66 70q6 4 12 0"
        color={MINT.light}
        width={2.6}
      />
      <Dozing />
    </Globe>
  );
}

export const PLANETS = [RingedPlanet, StripedPlanet, DesertPlanet, IcePlanet];

const HOME_CRATERS = [
  [20, 62, 6],
  [74, 78, 7],
  [82, 54, 4],
  [38, 84, 4.5],
] as const;

/** Where the aliens live. */
export function HomePlanet(): JSX.Element {
  return (
    <Globe tone={PURPLE}>
      <Craters of={HOME_CRATERS} tone={PURPLE} />
      <g stroke-width="1.6">
        <Tube d="M69 44V30" color={STEEL.base} width={1} />
        <Bead x={69} y={28} r={3} tone={CORAL} />
        <path d="M58 54a11 13 0 0 1 22 0q-11 4-22 0Z" fill={SKY.base} />
        <path d="M19 47a10 12 0 0 1 20 0q-10 4-20 0Z" fill={PINK.base} />
        <path d="M31 68a18 22 0 0 1 36 0q-18 6-36 0Z" fill={MINT.base} />
        <path d="M44 70.500v-6a5 5 0 0 1 10 0v6Z" fill={VIOLET.shade} />
        <path d={oval(29, 42, 2.6) + oval(70, 48, 2.8) + oval(49, 53, 3)} fill={SUN.light} />
      </g>
    </Globe>
  );
}
