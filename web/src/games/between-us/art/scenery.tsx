// What grows on each world, and what floats between them. Each stands on the foot of its box.
import type { JSX } from "preact";
import { Eye } from "../../../kit/art/face";
import {
  CORAL,
  CREAM,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  VIOLET,
} from "../../../kit/art/palette";
import { Bead, oval, Patch, Solid, Sparkle, Streak, Tube } from "../../../kit/art/shapes";
import { BERRY, LIME } from "./tones";

function Crystal({ turn, tone }: { turn: string; tone: Tone }): JSX.Element {
  const outline = "M-11 0L-15-62L0-88L15-62L11 0Z";
  return (
    <g transform={turn}>
      <Patch d={outline} fill={tone.base} />
      <Patch d="M2 0L3-60L0-88L15-62L11 0Z" fill={tone.shade} />
      <Streak d="M-7-58L-5-30" color={tone.light} />
      <path d={outline} />
    </g>
  );
}

export function Crystals(): JSX.Element {
  return (
    <>
      <Crystal turn="translate(38 98) rotate(-24) scale(.68)" tone={PURPLE} />
      <Crystal turn="translate(62 98) rotate(22) scale(.76)" tone={PURPLE} />
      <Crystal turn="translate(50 99)" tone={SKY} />
      <Sparkle x={76} y={16} r={9} fill={CREAM.light} />
    </>
  );
}

export function FlossTree(): JSX.Element {
  return (
    <>
      <Tube d="M48 96Q42 76 52 52" color={CREAM.base} />
      <Solid
        d="M26 58C4 58 4 30 22 28C20 8 46 0 56 12C70 0 90 12 86 24Q94 25 99 19C102 44 86 60 70 57C62 68 36 70 26 58Z"
        tone={{ base: "#ffc2e2", shade: PINK.base, light: CREAM.light }}
        lit={[36, 24]}
        shine="M30 26Q32 17 41 16"
      >
        <Streak d="M40 46C56 54 70 40 60 33C52 29 47 38 54 40" color={BERRY.base} width={3} />
      </Solid>
    </>
  );
}

const SAILS = [SUN, SKY, CORAL, MINT];

export function Pinwheel(): JSX.Element {
  return (
    <>
      <Tube d="M50 96V38" color={CREAM.base} width={4} />
      {SAILS.map((tone, place) => (
        <g key={tone.base} transform={`rotate(${20 + place * 90} 50 36)`}>
          <path d="M50 36V2Q76 14 66 30Z" fill={tone.base} />
          <Patch d="M52 33L65 19Q67 25 64 29Z" fill={tone.shade} />
        </g>
      ))}
      <Bead x={50} y={36} r={6} tone={CREAM} />
    </>
  );
}

export function Toadstools(): JSX.Element {
  return (
    <>
      <path d="M72 97L75 74H85L88 97Z" fill={CREAM.base} />
      <Solid d="M60 78C60 52 99 52 99 78Q80 84 60 78Z" tone={SUN} lit={[72, 64]} />
      <Solid d="M30 97Q38 72 34 44H54Q52 72 58 97Z" tone={CREAM} lit={[36, 60]} />
      <Solid d="M4 46C4-4 84-4 84 46Q44 60 4 46Z" tone={ORANGE} lit={[30, 20]}>
        <Patch d={oval(28, 27, 7) + oval(54, 22, 5) + oval(64, 39, 6)} fill={CREAM.base} />
      </Solid>
    </>
  );
}

export function GooVolcano(): JSX.Element {
  return (
    <>
      <Solid d="M0 97Q26 78 32 38H68Q74 78 100 97Z" tone={VIOLET} lit={[36, 60]} />
      <path
        d="M30 38C32 26 68 26 70 38L73 58C74 68 63 68 62 59C61 52 56 53 56 60V74C56 84 44 84 44 74V57C44 50 39 50 38 55C36 63 26 61 27 53Z"
        fill={LIME.base}
      />
      <Streak d="M38 38Q46 34 54 35" color={LIME.light} />
      <g stroke-width="2.5">
        <Bead x={42} y={16} r={7} tone={LIME} />
        <Bead x={62} y={7} r={5} tone={LIME} />
      </g>
    </>
  );
}

export function EyePlant(): JSX.Element {
  return (
    <>
      <Tube d="M46 94Q26 66 32 34M54 94Q76 78 72 52" color={MINT.base} width={6} />
      <path d="M50 98Q18 98 14 74Q42 72 50 98Q58 76 88 80Q80 100 50 98Z" fill={GREEN.base} />
      <circle cx="32" cy="26" r="19" fill={MINT.base} />
      <circle cx="72" cy="46" r="15" fill={MINT.base} />
      <Eye x={32} y={26} r={12} look={[-0.5, 1]} />
      <Eye x={72} y={46} r={9} look={[-1, 0.6]} />
    </>
  );
}

export function RingedPlanet(): JSX.Element {
  return (
    <g transform="rotate(-18 50 50)">
      <Tube d="M4 50C4 34 96 34 96 50" color={SKY.shade} width={4} />
      <Solid d={oval(50, 50, 28)} tone={ORANGE} lit={[38, 36]} shine="M32 40Q35 32 44 29" />
      <Tube d="M4 50C4 68 96 68 96 50" color={SKY.base} width={4} />
    </g>
  );
}
