import type { JSX } from "preact";
import { Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import {
  CORAL,
  CREAM,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  WHITE,
} from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Tube } from "../../../kit/art/shapes";
import { Mascot } from "./mascot";
import { Die, Digit, Token } from "./parts";
import { Rocket } from "./rocket";

const SPARKLES = [
  [22, 32, 4],
  [380, 30, 4],
  [28, 88, 5],
  [18, 142, 5],
  [384, 112, 4],
  [296, 236, 5],
  [168, 76, 4],
] as const;

const FAR_SMOKE = [
  [0, 232, 34],
  [44, 250, 36],
  [110, 280, 40],
  [176, 292, 32],
  [232, 300, 30],
  [286, 308, 28],
  [340, 312, 30],
  [392, 306, 28],
] as const;
const NEAR_SMOKE = [
  [-4, 276, 30],
  [40, 298, 30],
  [90, 310, 28],
  [140, 316, 28],
  [190, 322, 28],
] as const;

const TOKENS = [
  { x: 38, y: 262, size: 50, tilt: -16 },
  { x: 106, y: 182, size: 44, tilt: 12 },
  { x: 170, y: 260, size: 42, tilt: -10 },
];

function Smoke({
  puffs,
  tone,
}: {
  puffs: readonly (readonly [number, number, number])[];
  tone: Tone;
}): JSX.Element {
  return (
    <>
      {puffs.map(([x, y, r]) => (
        <g key={x}>
          <Patch d={oval(x, y, r)} fill={tone.shade} />
          <Patch d={oval(x - 3, y + 4, r - 3)} fill={tone.base} />
        </g>
      ))}
    </>
  );
}

function Planet(): JSX.Element {
  return (
    <Placed x={352} y={204} size={40} tilt={-22}>
      <Tube d="M-14 50a64 16 0 0 1 128 0" color={CREAM.shade} width={8} />
      <Solid d={oval(50, 50, 42)} tone={PURPLE} lit={[30, 20]} shine="M22 28q5-7 13-10" />
      <Tube d="M-14 50a64 16 0 0 0 128 0" color={CREAM.base} width={8} />
    </Placed>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="rocket-roll"
        colors={["#6b1026", "#d43a2c", "#ff8a2e"]}
        glow={{ x: 180, y: 210, r: 180, color: "#ffb838" }}
      />
      <StarField sparkles={SPARKLES} />
      <Planet />
      <path d="M236 140Q120 176 0 150V300H230Q216 230 256 172Z" fill={ORANGE.base} opacity=".75" />
      <path d="M236 148Q120 190 0 206V300H160Q180 220 250 166Z" fill={SUN.base} opacity=".75" />
      <Smoke puffs={FAR_SMOKE} tone={{ ...ORANGE, base: ORANGE.light, shade: "#ffc078" }} />
      <Smoke puffs={NEAR_SMOKE} tone={CREAM} />
      <Trails d="M270 72L226 94M374 136L322 176M366 164L336 186M112 98q12 4 18 14" />
      <Inked transform="translate(298 126) rotate(58) scale(1) translate(-50 -14)">
        <Rocket />
      </Inked>
      <Token x={78} y={112} size={56} tilt={-16}>
        <Mascot mood="happy" />
      </Token>
      {TOKENS.map((place, i) => (
        <Token key={place.x} rim={CREAM} {...place}>
          <Digit value={i + 1} color={WHITE} />
        </Token>
      ))}
      <Die tone={MINT} count={5} x={42} y={196} size={52} tilt={-22} />
      <Die tone={SKY} count={6} x={106} y={248} size={60} tilt={16} />
      <Die tone={SUN} count={3} x={148} y={142} size={38} tilt={24} />
      <Die tone={CORAL} count={4} x={218} y={246} size={38} tilt={-24} />
    </svg>
  );
}
