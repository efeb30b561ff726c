import type { JSX } from "preact";
import { Astronaut } from "../../../kit/art/avatars";
import { Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import {
  CORAL,
  CREAM,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  type Tone,
  WHITE,
} from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { box, Inked, Mirrored, oval, Patch, Solid, Streak, Tube } from "../../../kit/art/shapes";
import { Mascot } from "./mascot";
import { Die, Digit, Token } from "./parts";

const SPARKLES = [
  [22, 32, 4],
  [380, 30, 4],
  [28, 88, 5],
  [18, 142, 5],
  [384, 112, 4],
  [296, 236, 5],
  [168, 76, 4],
] as const;

const HULL = "M50-70C88-40 102 20 80 92H20C-2 20 12-40 50-70Z";

/** Drawn upright, about the line x = 50. */
function Rocket(): JSX.Element {
  return (
    <>
      <path
        d="M30 102C12 122 16 146 24 160L32 147Q36 172 50 192Q64 172 68 147L76 160C84 146 88 122 70 102Z"
        fill={CORAL.base}
      />
      <Patch d="M34 104C20 126 38 154 50 174C62 154 80 126 66 104Z" fill={SUN.base} />
      <Patch d="M41 104C34 120 44 138 50 148C56 138 66 120 59 104Z" fill={WHITE} />
      <Mirrored>
        <Solid
          d="M16 36C-14 48-24 80-16 114Q0 90 26 84Z"
          tone={SKY}
          lit={[0, 56]}
          shine="M-7 72q3-10 10-16"
        />
      </Mirrored>
      <Solid d={box(26, 86, 48, 20, 6)} tone={STEEL} lit={[36, 90]} />
      <Solid d={HULL} tone={CREAM} lit={[24, 0]}>
        <Patch d="M50-70Q73-52 82-24Q50-36 18-24Q27-52 50-70Z" fill={CORAL.base} />
        <Patch d="M15 74Q50 82 85 74L80 92H20Z" fill={CORAL.base} />
        <path d="M82-24Q50-36 18-24M15 74Q50 82 85 74" />
        <Streak d="M32-41q5-9 12-15" color={CORAL.light} />
      </Solid>
      <path d={star(50, 62, 10)} fill={SUN.base} stroke-width="2" />
      <circle cx="50" cy="14" r="33" fill={SKY.shade} />
      <Placed x={50} y={14} size={62} tilt={-42}>
        <Astronaut animal="penguin" />
      </Placed>
    </>
  );
}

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
