import type { JSX } from "preact";
import { Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { MINT, PINK, PURPLE, SUN } from "../../../kit/art/palette";
import { Inked, oval, Solid, Streak, Tube } from "../../../kit/art/shapes";
import { Arlo } from "./crew/arlo";
import { Bloop } from "./crew/bloop";
import { Coco } from "./crew/coco";
import { Dizzy } from "./crew/dizzy";
import { Echo } from "./crew/echo";
import { Fizz } from "./crew/fizz";
import { Gigi } from "./crew/gigi";
import { BlackHole, Comet } from "./hazards";
import { Saucer, Smoke } from "./saucer";

const LAST_SEATS = [
  { Who: Dizzy, x: 103, y: 100, size: 54, tilt: -28, laughing: true },
  { Who: Echo, x: 46, y: 168, size: 72, tilt: -20 },
  { Who: Fizz, x: 83, y: 232, size: 80, tilt: 16, laughing: true },
  { Who: Bloop, x: 357, y: 168, size: 68, tilt: 22 },
  { Who: Gigi, x: 313, y: 229, size: 74, tilt: -18, laughing: true },
  { Who: Coco, x: 240, y: 245, size: 82, tilt: 12 },
  { Who: Arlo, x: 160, y: 245, size: 92, tilt: -8 },
];

const TRAILS =
  "M150 186Q118 190 88 180M148 194Q130 197 116 204M244 196Q284 200 320 184M128 116q6 5 14 6M133 108q5 4 11 5";

const SPARKLES = [
  [22, 30, 4],
  [378, 40, 5],
  [158, 76, 5],
  [18, 210, 6],
  [382, 224, 5],
  [306, 164, 5],
  [24, 272, 5],
  [98, 152, 4],
  [326, 74, 4],
] as const;

function Backdrop(): JSX.Element {
  return (
    <>
      <defs>
        <linearGradient id="sos-cover-beam" x2="0" y2="1">
          <stop offset="0" stop-color={SUN.light} stop-opacity=".85" />
          <stop offset="1" stop-color={SUN.base} stop-opacity="0" />
        </linearGradient>
      </defs>
      <Sky
        id="sos-cover"
        colors={["#14113a", "#2a2470", "#5b4bd6"]}
        glow={{ x: 200, y: 200, r: 170, color: PINK.shade }}
      />
      <path
        d="M0 236C50 200 70 270 150 262S300 200 400 216V300H0Z"
        fill={PURPLE.base}
        opacity=".2"
      />
      <path
        d="M0 270C60 250 110 296 200 284S330 250 400 262V300H0Z"
        fill={PINK.base}
        opacity=".2"
      />
      <StarField sparkles={SPARKLES} />
    </>
  );
}

function Planet(): JSX.Element {
  return (
    <Inked transform="translate(361 271) rotate(-24) scale(.5)">
      <Tube d="M-68 0a68 17 0 0 1 136 0" color={SUN.shade} width={8} />
      <Solid d={oval(0, 0, 46)} tone={MINT} lit={[-20, -30]} shine="M-30-26q5-7 13-10">
        <Streak d="M-41-14Q0-2 41-14M-8-27Q12-25 31-30" color={MINT.shade} width={4} />
      </Solid>
      <Tube d="M-68 0a68 17 0 0 0 136 0" color={SUN.base} width={8} />
    </Inked>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Backdrop />
      <Planet />
      <Placed x={36} y={94} size={54}>
        <BlackHole />
      </Placed>
      <Placed x={362} y={100} size={54}>
        <Comet />
      </Placed>
      <path d="M172 184L70 300H300L221 191Z" fill="url(#sos-cover-beam)" />
      <Trails d={TRAILS} />
      <g transform="translate(202 150) rotate(9) scale(.9)">
        <Saucer />
        <g transform="translate(64 -11) rotate(-14)">
          <Smoke />
        </g>
      </g>
      {LAST_SEATS.map(({ Who, laughing = false, ...place }) => (
        <Placed key={place.x} {...place}>
          <Inked>
            <Who happy laughing={laughing} />
          </Inked>
        </Placed>
      ))}
    </svg>
  );
}
