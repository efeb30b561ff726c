// Small things to spot between the bends of the route. Each is the contents of a 100 by 100 SVG.
import type { JSX } from "preact";
import { Smile } from "../../../kit/art/face";
import { CORAL, PINK, SKY, STEEL, SUN, VIOLET } from "../../../kit/art/palette";
import { Bead, box, Inked, Mirrored, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { Craters } from "./planets";

export function Crescent(): JSX.Element {
  return (
    <Inked>
      <Solid d="M56 7A44 44 0 1 0 92 64A35 35 0 0 1 56 7Z" tone={STEEL} lit={[22, 56]} />
      <g stroke-width="2.4">
        <path d="M22 49q5 5 10 1" />
        <Patch d={oval(25, 63, 5, 3.5)} fill={PINK.base} />
        <Smile x={42} y={66} width={11} />
      </g>
    </Inked>
  );
}

function Comet(): JSX.Element {
  return (
    <Inked>
      <Patch d="M17 56Q50 22 98 10Q76 50 42 84Z" fill={`${SKY.base}55`} />
      <Patch d="M21 60Q46 36 80 25Q62 54 38 80Z" fill={`${SKY.light}99`} />
      <Solid d={oval(29, 70, 19)} tone={SKY} lit={[22, 62]} shine="M18 67q2-7 8-9" />
    </Inked>
  );
}

function Satellite(): JSX.Element {
  return (
    <Inked transform="rotate(-24 50 50)">
      <Streak d="M26 54H74M50 40V24" color={STEEL.shade} />
      <Mirrored>
        <path d={box(2, 41, 28, 26, 3)} fill={VIOLET.base} />
        <Streak d="M11 44v20M21 44v20M5 54h22" color={SKY.light} width={1.6} />
      </Mirrored>
      <path d={box(37, 37, 26, 34, 8)} fill={STEEL.base} />
      <Bead x={50} y={52} r={6} tone={SUN} />
      <Bead x={50} y={22} r={5} tone={CORAL} />
    </Inked>
  );
}

const CRATERS = [
  [38, 40, 8],
  [63, 56, 6],
  [43, 67, 4.5],
] as const;

function SmallMoon(): JSX.Element {
  return (
    <Inked>
      <Solid d={oval(50, 50, 32)} tone={VIOLET} lit={[36, 32]}>
        <Craters of={CRATERS} tone={VIOLET} />
      </Solid>
    </Inked>
  );
}

export const SIGHTS = [Crescent, Comet, Satellite, SmallMoon];
