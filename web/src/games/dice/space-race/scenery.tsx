import type { JSX } from "preact";
import { GREEN, MINT, ORANGE, PINK, SUN, type Tone } from "../../../kit/art/palette";
import { Bead, Patch, Tube } from "../../../kit/art/shapes";
import { Planet } from "../stage/Planet";
import { Craters, hills, type Scenery } from "../stage/Scenery";

function Far(): JSX.Element {
  return (
    <>
      <Planet tone={ORANGE} x={142} y={56} size={11} tilt={-16} />
      <Planet tone={PINK} x={258} y={66} size={15} tilt={20} />
    </>
  );
}

const SPROUTS: [x: number, tone: Tone][] = [
  [-440, SUN],
  [-296, PINK],
  [-66, ORANGE],
  [74, PINK],
  [290, SUN],
  [450, PINK],
];

function Land(): JSX.Element {
  return (
    <>
      <Patch d={hills(40, 150, 9)} fill="#0c7a70" />
      {SPROUTS.map(([x, tone]) => (
        <g key={x} transform={`translate(${x} 66) scale(.5)`}>
          <Tube d="M0 0Q-2-30-20-44M2 0Q4-40 10-66M4 0Q12-22 30-30" color={GREEN.base} width={4} />
          <Bead x={-22} y={-47} r={9} tone={tone} />
          <Bead x={11} y={-71} r={11} tone={tone} />
          <Bead x={34} y={-32} r={8} tone={tone} />
        </g>
      ))}
      <path d={hills(58, 280, 4)} fill={MINT.shade} stroke-width="1.5" />
      <g transform="translate(0 28)">
        <Craters wall="#138a80" floor="#1ba389" />
      </g>
    </>
  );
}

export const GREEN_PLANET: Scenery = {
  sky: {
    colors: ["#04222f", "#07606b", "#12a383"],
    glow: { x: 200, y: 120, r: 110, color: "#8fe89a" },
  },
  Far,
  Land,
};
