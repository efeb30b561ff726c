import type { JSX } from "preact";
import { CREAM, MINT, ORANGE, PINK, PURPLE, SKY, SUN } from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid } from "../../../kit/art/shapes";

const HOUSES = [
  { degrees: -62, tone: ORANGE },
  { degrees: -32, tone: PINK },
  { degrees: -3, tone: SKY },
  { degrees: 27, tone: PURPLE },
];

/** Where the aliens live, in a 100 by 100 box. */
export function HomePlanet(): JSX.Element {
  return (
    <Inked transform="translate(50 50) scale(.25)">
      {HOUSES.map(({ degrees, tone }) => (
        <g key={degrees} transform={`rotate(${degrees}) translate(0 -146)`}>
          <path d="M-19 4l3-32h32l3 32Z" fill={CREAM.base} />
          <Solid d="M-29-26C-28-62 28-62 29-26Q0-20-29-26Z" tone={tone} lit={[-12, -42]}>
            <Patch d={oval(-10, -39, 5) + oval(9, -43, 3.5) + oval(17, -32, 3)} fill={tone.light} />
          </Solid>
          <path d="M-6 0v-10a6 6 0 0 1 12 0V0Z" fill={SUN.base} />
        </g>
      ))}
      <Solid d={oval(0, 0, 150)} tone={MINT} lit={[-70, -100]}>
        <Patch
          d="M-96-70c10-30 50-40 66-24s50-6 60 14-30 34-56 26-80 16-70-16ZM20 10c20-20 70-10 66 16S0 50 20 10Z"
          fill={SKY.base}
        />
        <Patch
          d={oval(-90, 0, 18, 12) + oval(70, -84, 14, 9) + oval(-30, 60, 24, 15)}
          fill={MINT.shade}
        />
      </Solid>
    </Inked>
  );
}
