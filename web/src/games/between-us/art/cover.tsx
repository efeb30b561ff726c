import type { ComponentChildren, JSX } from "preact";
import { type Place, Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { CREAM, PINK, PURPLE, SKY, type Tone } from "../../../kit/art/palette";
import { box, Inked, oval, Streak } from "../../../kit/art/shapes";
import { GloopHome, ShwuuuHome } from "./homes";
import { Oops, Sorry, StartPad } from "./signs";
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
  { x: 64, y: 166, size: 32, tilt: -4, tone: PINK_SIGN },
  { x: 76, y: 192, size: 38, tilt: -5, tone: PINK_SIGN },
  { x: 106, y: 220, size: 44, tilt: 5, tone: PINK },
  { x: 151, y: 232, size: 48, tilt: 6, tone: PINK_SIGN, children: <Oops /> },
  { x: 336, y: 166, size: 32, tilt: 4, tone: LIME_SIGN },
  { x: 324, y: 192, size: 38, tilt: 5, tone: LIME_SIGN },
  { x: 294, y: 220, size: 44, tilt: -5, tone: LIME },
  { x: 249, y: 232, size: 48, tilt: -6, tone: LIME_SIGN, children: <Sorry /> },
  { x: 200, y: 238, size: 50, tone: CREAM },
  { x: 196, y: 277, size: 50, tilt: 4, tone: CREAM, children: <StartPad /> },
];

/** A floating world, with the middle of its ground at the point. */
function Island({ x, rock, ground }: { x: number; rock: string; ground: string }): JSX.Element {
  return (
    <Inked transform={`translate(${x} 166)`}>
      <path d="M-66 6L-50 56L-38 46L-18 88L0 60L14 72L34 42L48 50L66 6Z" fill={rock} />
      <path d={oval(0, 0, 72, 32)} fill={ground} />
    </Inked>
  );
}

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
      <Island x={62} rock="#6b3cb8" ground="#ee74bd" />
      <Island x={338} rock="#23677a" ground="#57c35c" />
      <Placed x={64} y={114} size={76}>
        <ShwuuuHome />
      </Placed>
      <Placed x={336} y={114} size={76}>
        <GloopHome />
      </Placed>
      {PATH.map((block) => (
        <Block key={`${block.x} ${block.y}`} {...block} />
      ))}
      <Trails d="M184 78Q134 68 98 88M180 89Q146 83 120 93" />
      <Block x={210} y={90} size={44} tilt={20} tone={PINK} />
      <Placed x={150} y={164} size={96} tilt={-8}>
        {/* Turned to face its own home. */}
        <g transform="matrix(-1 0 0 1 100 0)">
          <Shwuuu />
        </g>
      </Placed>
      <Placed x={254} y={162} size={88} tilt={10}>
        <Gloop mood="glad" />
      </Placed>
    </svg>
  );
}
