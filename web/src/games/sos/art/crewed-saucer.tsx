import type { JSX } from "preact";
import { Placed } from "../../../kit/art/lid";
import { CORAL, CREAM, SKY, SLATE, SUN, VIOLET, WHITE } from "../../../kit/art/palette";
import { Bead, Inked, oval, Solid, Streak } from "../../../kit/art/shapes";
import { Alien } from "./aliens";
import { Beacon, Engine } from "./hull";

const DOME = "M-92 0C-96-138 96-138 92 0 60 22-60 22-92 0Z";

/** The back row comes first. */
const SEATS = [
  { id: "E", x: -38, y: -56 },
  { id: "F", x: 0, y: -70 },
  { id: "B", x: 39, y: -56 },
  { id: "C", x: -63, y: -18 },
  { id: "G", x: 63, y: -18 },
  { id: "A", x: -22, y: -14 },
  { id: "D", x: 22, y: -14 },
];

const LAMPS = [-3, -2, -1, 0, 1, 2, 3];

/** The ship from outside, with all seven aliens in its dome, in a 100 by 100 box. */
export function CrewedSaucer({ isWhole }: { isWhole: boolean }): JSX.Element {
  return (
    <Inked transform="translate(50 50) scale(.32)">
      <path d={oval(0, 58, 84, 32)} fill={VIOLET.shade} />
      {[-1, 1].map((side) => (
        <g key={side} transform={`translate(${side * 72} 72) rotate(30) scale(.62)`}>
          <Engine />
        </g>
      ))}
      <Solid d={oval(0, 28, 152, 48)} tone={CORAL} lit={[-60, 10]} />
      <Solid d={oval(0, 8, 134, 34)} tone={CREAM} lit={[-80, 0]} />
      {LAMPS.map((place) => (
        <Bead
          key={place}
          x={place * 40}
          y={63 - 2.3 * place ** 2}
          r={6}
          tone={isWhole ? SUN : SLATE}
        />
      ))}
      <Placed x={0} y={-116} size={44}>
        <Beacon isAlarmed={!isWhole} />
      </Placed>
      <path d={DOME} fill={SKY.light} />
      {SEATS.map(({ id, ...place }) => (
        <Placed key={id} {...place} size={50} tilt={place.x / 7}>
          <Alien id={id} expression={isWhole ? "happy" : "calm"} />
        </Placed>
      ))}
      <Streak d="M-78-48Q-68-78-42-90" color={WHITE} width={5} />
    </Inked>
  );
}
