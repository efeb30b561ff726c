import type { JSX } from "preact";
import { Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { CORAL, MINT, SKY, SUN, type Tone } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { Inked, oval, Patch, Solid, Sparkle, Streak, Tube } from "../../../kit/art/shapes";
import { Die, Digit } from "./parts";
import { REACH, Spacefarer } from "./spacefarer";
import { WholeMascot } from "./whole-mascot";

const SPARKLES = [
  [22, 36, 4],
  [378, 34, 5],
  [76, 84, 5],
  [152, 76, 4],
  [16, 142, 4],
  [312, 150, 4],
  [384, 130, 4],
  [276, 160, 4],
  [262, 74, 4],
] as const;

const CONSTELLATION = [
  { x: 42, y: 196, size: 60, tilt: -14 },
  { x: 60, y: 122, size: 66, tilt: 8 },
  { x: 138, y: 106, size: 70, tilt: -10 },
  { x: 226, y: 112, size: 86, tilt: 8 },
  { x: 316, y: 100, size: 62, tilt: -8 },
  { x: 356, y: 168, size: 62, tilt: 12 },
];

/** The wand has got as far as this star. */
const LIT = 4;
const UNLIT: Tone = { base: "#4479dd", shade: "#305cc0", light: "#9cc4ff" };

function through(places: typeof CONSTELLATION): string {
  return `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

function Constellation(): JSX.Element {
  return (
    <>
      {CONSTELLATION.slice(0, LIT).map(({ x, y, size }) => (
        <circle key={x} cx={x} cy={y} r={size * 0.8} fill="url(#star-count-halo)" />
      ))}
      <Inked>
        <Streak d={through(CONSTELLATION.slice(0, LIT))} color={SUN.light} width={3} />
        <g stroke-dasharray="0 6">
          <Streak d={through(CONSTELLATION.slice(LIT - 1))} color={UNLIT.light} width={3} />
        </g>
      </Inked>
      {CONSTELLATION.map((place, i) => (
        <Placed key={place.x} {...place}>
          <Solid
            d={star(50, 46, 50)}
            tone={i < LIT ? SUN : UNLIT}
            lit={[40, 30]}
            shine="M44 21l5-9"
          />
          <g transform="translate(50 52) scale(.7) translate(-50 -50)">
            <Digit value={i + 1} color={i < LIT ? undefined : SKY.light} />
          </g>
        </Placed>
      ))}
    </>
  );
}

function Crescent(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M82 222C110 268 236 274 284 208C282 262 230 292 176 292S90 268 82 222Z"
        tone={SUN}
        lit={[160, 240]}
        shine="M96 246q7 7 16 11"
      >
        <Patch
          d={oval(126, 271, 7, 5) + oval(196, 276, 9, 5) + oval(232, 266, 4)}
          fill={SUN.shade}
        />
      </Solid>
    </Inked>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="star-count"
        colors={["#06113c", "#0c2a80", "#1650bd"]}
        glow={{ x: 190, y: 210, r: 170, color: "#3f9bff" }}
      />
      <radialGradient id="star-count-halo">
        <stop offset=".25" stop-color={SUN.base} stop-opacity=".8" />
        <stop offset="1" stop-color={SUN.base} stop-opacity="0" />
      </radialGradient>
      <path
        d="M0 250C60 226 110 280 200 268S320 214 400 228V300H0Z"
        fill={SKY.base}
        opacity=".15"
      />
      <path d="M0 280C60 262 120 300 210 290S330 254 400 266V300H0Z" fill={SKY.base} opacity=".2" />
      <StarField sparkles={SPARKLES} />
      <Constellation />
      <Crescent />
      <Inked>
        <Tube d="M198 194L218 156" color={CORAL.base} width={2.5} />
      </Inked>
      <Sparkle x={220} y={151} r={15} fill={SUN.light} />
      <Spacefarer animal="bear" tone={CORAL} pose={REACH} x={152} y={180} size={66} />
      <Placed x={244} y={200} size={56} tilt={-8}>
        <WholeMascot mood="happy" />
      </Placed>
      <Trails d="M10 246q4-10 12-14M290 192q4-9 14-12" />
      <Die tone={CORAL} count={1} x={48} y={264} size={46} tilt={-18} />
      <Die tone={MINT} count={3} x={314} y={208} size={36} tilt={20} />
      <Die tone={SKY} count={4} x={298} y={270} size={42} tilt={-12} />
    </svg>
  );
}
