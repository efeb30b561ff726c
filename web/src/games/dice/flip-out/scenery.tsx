import type { JSX } from "preact";
import { MINT, PINK, PURPLE, SKY, type Tone } from "../../../kit/art/palette";
import { Patch, Solid } from "../../../kit/art/shapes";
import { Planet } from "../stage/Planet";
import { Craters, hills, type Scenery } from "../stage/Scenery";

function Far(): JSX.Element {
  return (
    <>
      <Planet tone={SKY} x={268} y={52} size={18} tilt={18} />
      <Planet tone={MINT} x={40} y={74} size={26} tilt={-24} />
    </>
  );
}

const CRYSTALS: [x: number, tone: Tone][] = [
  [-420, MINT],
  [-290, PURPLE],
  [-152, SKY],
  [156, PURPLE],
  [286, MINT],
  [430, SKY],
];

function Land(): JSX.Element {
  return (
    <>
      <Patch d={hills(8, 130, 11)} fill="#d959ab" />
      {CRYSTALS.map(([x, tone]) => (
        <g key={x} transform={`translate(${x} 34)`} stroke-width="1.5">
          {[-28, 24, -3].map((tilt) => (
            <g key={tilt} transform={`rotate(${tilt}) scale(${1 - Math.abs(tilt) / 90})`}>
              <Solid d="M-7 0L-10-40L0-54L10-40L7 0Z" tone={tone} lit={[-8, -36]} />
            </g>
          ))}
        </g>
      ))}
      <path d={hills(26, 300, 4)} fill="#ffb3dc" stroke-width="1.5" />
      <Craters wall={PINK.shade} floor={PINK.base} />
    </>
  );
}

export const PINK_MOON: Scenery = {
  sky: {
    colors: ["#330a45", "#9a1a7e", "#f0489e"],
    glow: { x: 200, y: 115, r: 120, color: "#ff9ad5" },
  },
  Far,
  Land,
};
