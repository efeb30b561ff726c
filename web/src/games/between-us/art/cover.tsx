import type { ComponentChildren, JSX } from "preact";
import { type Place, Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { CREAM, PINK, PURPLE, SKY, type Tone } from "../../../kit/art/palette";
import { box, Streak } from "../../../kit/art/shapes";
import { GloopFlag, Oops, ShwuuuFlag, Sorry, StartPad } from "./signs";
import { LIME } from "./tones";
import { Gloop, Shwuuu } from "./travellers";

interface BlockProps extends Place {
  tone: Tone;
  children?: ComponentChildren;
}

/** A slab seen from the front and above; its top is centred on the point. */
function Block({ tone, children, ...place }: BlockProps): JSX.Element {
  return (
    <Placed {...place}>
      <path d={box(2, 22, 96, 74, 20)} fill={tone.shade} />
      <path d={box(2, 20, 96, 58, 20)} fill={tone.base} stroke="none" />
      <Streak d="M11 42Q12 30 26 29" color={tone.light} width={4.5} />
      <path d={box(2, 20, 96, 76, 20)} stroke-width="4" />
      <g transform="translate(21 22) scale(.58)">{children}</g>
    </Placed>
  );
}

// Paler tops, so that the signs stand out.
const PINK_SIGN: Tone = { ...PINK, base: PINK.light };
const LIME_SIGN: Tone = { ...LIME, base: LIME.light };

/** Far blocks come first, so that near ones overlap them. */
const PATH: readonly BlockProps[] = [
  { x: 36, y: 120, size: 34, tilt: -4, tone: PINK },
  { x: 32, y: 152, size: 38, tilt: 4, tone: PINK },
  { x: 52, y: 187, size: 44, tilt: -5, tone: PINK },
  { x: 96, y: 210, size: 48, tilt: 5, tone: PINK },
  { x: 146, y: 222, size: 50, tilt: 6, tone: PINK_SIGN, children: <Oops /> },
  { x: 356, y: 120, size: 34, tilt: 4, tone: LIME },
  { x: 368, y: 152, size: 38, tilt: -4, tone: LIME },
  { x: 348, y: 187, size: 44, tilt: 5, tone: LIME },
  { x: 304, y: 210, size: 48, tilt: -5, tone: LIME },
  { x: 254, y: 222, size: 50, tilt: -6, tone: LIME_SIGN, children: <Sorry /> },
  { x: 200, y: 231, size: 52, tone: CREAM },
  { x: 196, y: 273, size: 52, tilt: 4, tone: CREAM, children: <StartPad /> },
];

const SPARKLES = [
  [22, 34, 4],
  [378, 38, 5],
  [262, 84, 6],
  [326, 84, 4],
  [200, 176, 7],
  [24, 236, 5],
  [112, 272, 5],
  [278, 272, 4],
] as const;

function Backdrop(): JSX.Element {
  return (
    <>
      <Sky
        id="between-us-cover"
        colors={["#14113a", "#2c2272", "#5a3cb8"]}
        glow={{ x: 200, y: 185, r: 165, color: SKY.shade }}
      />
      <path
        d="M0 226C60 216 90 268 190 264S330 236 400 244V300H0Z"
        fill={PURPLE.base}
        opacity=".2"
      />
      <path
        d="M0 268C70 252 120 296 210 288S340 268 400 276V300H0Z"
        fill={PINK.base}
        opacity=".16"
      />
      <StarField sparkles={SPARKLES} />
    </>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Backdrop />
      {PATH.map((block) => (
        <Block key={`${block.x} ${block.y}`} {...block} />
      ))}
      <Placed x={44} y={96} size={54}>
        <ShwuuuFlag />
      </Placed>
      <Placed x={361} y={96} size={54}>
        <GloopFlag />
      </Placed>
      <Trails d="M190 80Q130 68 86 90M186 91Q146 83 114 93M186 102Q170 99 154 101" />
      <Block x={220} y={94} size={50} tilt={20} tone={PINK} />
      <Placed x={124} y={148} size={108} tilt={-8}>
        {/* Turned to face its own flag. */}
        <g transform="matrix(-1 0 0 1 100 0)">
          <Shwuuu />
        </g>
      </Placed>
      <Placed x={282} y={145} size={100} tilt={10}>
        <Gloop mood="glad" />
      </Placed>
    </svg>
  );
}
