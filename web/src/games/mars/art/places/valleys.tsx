import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  STONE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../kit/art/palette";
import { Inked, Patch, Solid, Streak, Tube } from "../../../../kit/art/shapes";
import { Boulder, Mound, Obelisk } from "./parts";
import { CLAY, HOLLOW, RUST, SAND } from "./tones";

export function Marineris(): JSX.Element {
  return (
    <Inked>
      <path d="M3 47L13 22L42 13L74 14L90 25L97 47V82Q50 98 3 82Z" fill={RUST.base} />
      <Streak d="M5 61Q50 74 95 61M5 73Q50 87 95 73" color={SAND.light} width={3} />
      <Solid
        d="M3 47L13 22L42 13L74 14L90 25L97 47Q50 63 3 47Z"
        tone={SAND}
        lit={[20, 14]}
        shine="M13 39L19 27L29 24"
      />
      <path
        d="M56 13L42 23L46 31L28 40L22 52L30 64L32 74L43 90H56L66 75L68 64L77 52L65 43L72 32L60 24L66 14Z"
        fill={HOLLOW.light}
      />
      <Patch
        d="M60 15L51 24L59 32L45 43L42 57L49 88H55L65 74L67 63L75 52L63 43L70 32L58 24L63 15Z"
        fill={HOLLOW.shade}
      />
      <Streak d="M31 51L35 44L48 37M37 64L35 58M42 77L39 71" color={RUST.base} width={2.5} />
    </Inked>
  );
}

export function Noctis(): JSX.Element {
  return (
    <Inked>
      <path d="M3 52V64L17 82L44 92L72 88L92 74L97 58V46Z" fill={HOLLOW.light} />
      <Solid
        d="M3 52L9 29L28 15L56 11L81 18L94 32L97 48L90 66L70 79L44 82L18 73Z"
        tone={CLAY}
        lit={[20, 14]}
      />
      <Streak d={CANYONS} color={HOLLOW.shade} width={6} />
      <Obelisk x={51} y={48} size={0.85} />
    </Inked>
  );
}

const CANYONS =
  "M44 89V71L25 65L15 51L20 34L34 25L55 21M44 71L66 69L80 60L85 46L78 31L67 25M57 58L40 58L29 48L36 37M57 58L70 51L67 38M70 51L80 60M20 34L11 30M80 60L86 67V75";

export function Cerberus(): JSX.Element {
  return (
    <Inked>
      <path d="M3 62V73L20 87L58 93L88 85L97 68V56Z" fill={HOLLOW.light} />
      <Solid
        d="M3 62L13 41L34 31L68 30L89 38L97 56L87 74L58 82L21 76Z"
        tone={STONE}
        lit={[20, 30]}
      />
      <path
        d="M68 30L50 41L53 49L33 59L38 68L28 77L33 88L45 90L46 80L57 68L51 61L70 50L64 42Z"
        fill={HOLLOW.shade}
        stroke-width="2.5"
      />
      <Streak d="M58 42L61 49L43 60L47 68L38 78L39 85" color={ORANGE.base} width={4} />
      <path d="M36 33L28 43L31 49L18 57L19 65M31 49L40 47M86 40L79 50L82 57L69 66L70 77M82 57L89 60" />
      <Tube d="M44 27C35 20 50 16 43 7M74 24C68 19 80 15 75 9" color={WHITE} width={3.5} />
    </Inked>
  );
}

export function Ares(): JSX.Element {
  return (
    <Inked>
      <Mound tone={SAND} />
      <Streak d="M12 80Q24 88 40 87M58 88Q78 88 88 79" color={RUST.shade} width={2.5} />
      <Boulder x={65} y={43} size={2.5} tone={STONE} />
      <Boulder x={27} y={56} size={2} tone={CLAY} />
      <Boulder x={77} y={69} size={1.3} tone={RUST} />
      <Boulder x={50} y={72} size={1.5} tone={STONE} />
      <Boulder x={24} y={78} size={0.7} tone={RUST} />
    </Inked>
  );
}

export function Mawrth(): JSX.Element {
  const hills =
    "M3 84L10 62L17 46L24 30L30 15Q38 8 47 14L54 30L59 40L66 31Q74 26 80 32L86 46L91 62L97 84Q50 100 3 84Z";
  return (
    <Inked>
      <Patch d={hills} fill={CREAM.base} />
      <Patch
        d="M26 25Q38 31 51 23L59 40L63 35Q72 41 82 36L91 62L97 84Q50 100 3 84L10 62Z"
        fill={CORAL.base}
      />
      <Patch d="M21 37Q38 45 57 41Q72 52 86 46L91 62L97 84Q50 100 3 84L10 62Z" fill={SUN.base} />
      <Patch d="M16 48Q34 57 54 53Q72 62 89 56L97 84Q50 100 3 84L10 62Z" fill={MINT.base} />
      <Patch d="M11 60Q32 69 52 65Q72 73 92 66L97 84Q50 100 3 84Z" fill={SKY.base} />
      <Patch d="M7 72Q30 81 50 77Q72 84 95 76L97 84Q50 100 3 84Z" fill={PURPLE.base} />
      <path d="M59 40L63 54L71 66" stroke-width="2.5" />
      <path d={hills} />
    </Inked>
  );
}

export function Iani(): JSX.Element {
  return (
    <Inked>
      <TiltedBlock x={35} y={29} tilt={-16} tone={CLAY} />
      <TiltedBlock x={70} y={38} tilt={20} tone={RUST} />
      <TiltedBlock x={24} y={65} tilt={14} tone={RUST} />
      <TiltedBlock x={61} y={72} tilt={-12} tone={CLAY} />
      <Boulder x={88} y={84} size={0.7} tone={SAND} />
      <Boulder x={34} y={90} size={0.6} tone={SAND} />
    </Inked>
  );
}

interface BlockProps {
  x: number;
  y: number;
  tilt: number;
  tone: Tone;
}

function TiltedBlock({ x, y, tilt, tone }: BlockProps): JSX.Element {
  const sides = "M-16-12L-19 14L2 21L19 12L16-14Z";
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <Patch d={sides} fill={tone.base} />
      <Patch d="M3-6L2 21L19 12L16-14Z" fill={tone.shade} />
      <Streak d="M-16 1L2 7L17 0" color={tone.light} width={2.5} />
      <path d={sides} />
      <path d="M-16-12L-6-20L8-21L16-14L3-6Z" fill={SAND.base} />
    </g>
  );
}

export function IncaCity(): JSX.Element {
  return (
    <Inked>
      <path d="M2 58V69L50 96L98 69V58Z" fill={RUST.shade} />
      <Patch d="M3.5 60V68L50 94V84Z" fill={RUST.base} />
      <path d="M50 85V96" stroke-width="2" />
      <path d="M2 58L50 28L98 58L50 85Z" fill={SAND.base} />
      <SunkenCourt x={50} y={43} />
      <SunkenCourt x={28} y={57} />
      <SunkenCourt x={72} y={57} />
      <SunkenCourt x={50} y={70} />
      <Obelisk x={50} y={46} size={1.15} />
      <Obelisk x={17} y={48} size={0.7} />
      <Obelisk x={83} y={48} size={0.7} />
    </Inked>
  );
}

function SunkenCourt({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Patch d="M-15 0L0-9L15 0L0 9Z" fill={HOLLOW.base} />
      <Patch d="M-9 3.5L0-2L9 3.5L0 9Z" fill={RUST.base} />
      <path d="M-15 0L0-9L15 0L0 9Z" stroke-width="2" />
    </g>
  );
}
