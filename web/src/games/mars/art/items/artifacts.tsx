import type { JSX } from "preact";
import {
  INK,
  MINT,
  PINK,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../kit/art/palette";
import {
  Bead,
  box,
  Inked,
  Mirrored,
  oval,
  Patch,
  Solid,
  Sparkle,
  Streak,
  Tube,
} from "../../../../kit/art/shapes";

const TEAL: Tone = { base: "#2fc1c9", shade: "#1c93ad", light: "#b0f4f0" };

/** Gold, because a white glint would vanish on a cream card. */
function Glint({ x, y, r = 8 }: { x: number; y: number; r?: number }): JSX.Element {
  return <Sparkle x={x} y={y} r={r} fill={SUN.shade} />;
}

export function GlassSeed(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M54 5C56 24 82 36 82 62C82 82 68 93 50 93S18 82 18 62C18 36 40 24 54 5Z"
        tone={{ base: MINT.light, shade: MINT.base, light: WHITE }}
        lit={[30, 40]}
        shine="M26 56Q28 42 40 31"
      >
        <path d="M52 78V54M36 78V66M67 78V66" />
        <path d="M52 33L62 50H58L64 62H40L46 50H42Z" fill={TEAL.base} stroke-width="2" />
        <circle cx="35" cy="64" r="7" fill={PURPLE.base} stroke-width="2" />
        <circle cx="68" cy="65" r="6" fill={PINK.base} stroke-width="2" />
      </Solid>
      <Solid
        d="M20 74L32 80L41 74L50 80L59 74L68 80L80 74Q74 95 50 95T20 74Z"
        tone={SUN}
        lit={[30, 74]}
      />
      <Glint x={82} y={22} r={10} />
      <Glint x={16} y={28} r={6} />
    </Inked>
  );
}

export function Beetle(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Tube
          d="M30 46L17 41L14 32M27 61H14L8 68M32 77L21 83L20 92M44 22Q42 10 33 9"
          color={SUN.base}
          width={3}
        />
      </Mirrored>
      <Solid d={oval(50, 31, 17, 14)} tone={SUN} lit={[40, 20]} />
      <Mirrored>
        <Bead x={42} y={28} r={4} tone={PURPLE} />
      </Mirrored>
      <Solid
        d="M24 56Q24 36 50 36T76 56C78 78 64 92 50 92S22 78 24 56Z"
        tone={TEAL}
        lit={[30, 40]}
        shine="M31 56Q31 47 38 44"
      />
      <path d="M50 36V92" />
      <path
        d="M46 48H54L55 53L60 51L64 58L60 62L64 66L60 73L55 71L54 76H46L45 71L40 73L36 66L40 62L36 58L40 51L45 53Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
      <Bead x={50} y={62} r={4.5} tone={PURPLE} />
      <Glint x={85} y={15} />
    </Inked>
  );
}

export function StarTablet(): JSX.Element {
  return (
    <Inked transform="rotate(-6 50 50)">
      <Solid d="M17 30Q17 7 50 7T83 30V74L76 78L73 91H23Q17 91 17 85Z" tone={TEAL} lit={[22, 14]} />
      <path
        d="M26 32Q26 16 50 16T74 32V69L68 73L66 82H26Z"
        fill={VIOLET.shade}
        stroke-width="2.5"
      />
      <Streak d="M41 32L62 43L40 57L55 72" color={MINT.base} width={2.5} />
      <Sparkle x={41} y={32} r={11} fill={SUN.base} />
      <Sparkle x={62} y={43} r={9} fill={SUN.light} />
      <Sparkle x={40} y={57} r={9} fill={SUN.light} />
      <Sparkle x={55} y={72} r={8} fill={SUN.base} />
      <Patch d={oval(60, 26, 2) + oval(66, 60, 2) + oval(34, 74, 2)} fill={WHITE} />
      <Glint x={91} y={15} r={7} />
    </Inked>
  );
}

export function Lantern(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Streak d="M6 53H14M11 32L18 37M11 74L18 69" color={SUN.shade} width={4} />
      </Mirrored>
      <Tube d={oval(50, 14, 8)} color={SUN.base} width={3} />
      <path d="M36 30H64L77 53L64 80H36L23 53Z" fill={MINT.base} />
      <Patch d="M58 31H63.5L75.5 53L63 79H58L63 53Z" fill={MINT.shade} />
      <path d="M44 30H56L63 53L56 80H44L37 53Z" fill={MINT.light} stroke-width="2" />
      <Sparkle x={50} y={54} r={16} fill={WHITE} />
      <Sparkle x={50} y={54} r={9} fill={SUN.base} />
      <Solid
        d="M26 29Q36 28 41 19H59Q64 28 74 29Q70 36 62 35H38Q30 36 26 29Z"
        tone={PURPLE}
        lit={[36, 20]}
      />
      <Solid d="M34 77H66Q64 85 73 93H27Q36 85 34 77Z" tone={PURPLE} lit={[36, 78]} />
      <Patch d={oval(50, 85, 3.5) + oval(50, 27, 3)} fill={SUN.base} />
    </Inked>
  );
}

export function Shell(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M44 91C20 91 6 75 6 56S22 22 42 22C60 22 70 34 72 46Q76 52 86 50L86 88Q66 91 44 91Z"
        tone={PURPLE}
        lit={[18, 30]}
        shine="M14 52Q16 38 28 32"
      >
        <Streak
          d="M42 24L43 38M62 30L54 42M8 62L22 60M20 83L30 71M44 90V77M65 89L60 73"
          color={MINT.base}
          width={4}
        />
        <path d="M72 46C74 66 58 76 43 76C30 76 23 66 23 57S31 39 43 39C52 39 57 46 57 53S50 64 44 64S36 56 43 52" />
      </Solid>
      <path d={oval(84, 69, 10, 21)} fill={SUN.base} />
      <path d={oval(85, 69, 4.5, 14)} fill={TEAL.shade} stroke-width="2" />
      <Bead x={85} y={33} r={7} tone={SKY} />
      <Bead x={74} y={14} r={5.5} tone={SKY} />
      <Glint x={14} y={16} />
    </Inked>
  );
}

export function Mask(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <path d="M24 40Q8 32 8 12Q28 12 36 26Z" fill={PURPLE.base} />
        <Bead x={13} y={62} r={6} tone={MINT} />
      </Mirrored>
      <path d="M38 22Q40 8 50 3Q60 8 62 22Z" fill={TEAL.base} />
      <Solid
        d="M50 17C72 17 84 30 84 48C84 72 66 95 50 95S16 72 16 48C16 30 28 17 50 17Z"
        tone={SUN}
        lit={[26, 26]}
        shine="M24 39Q26 31 33 27"
      />
      <MaskEye x={50} y={35} />
      <MaskEye x={34} y={54} />
      <MaskEye x={66} y={54} />
      <path d="M36 71Q50 77 64 71Q59 84 50 84T36 71Z" fill={PURPLE.shade} stroke-width="2.5" />
      <Glint x={87} y={85} />
    </Inked>
  );
}

function MaskEye({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <>
      <path d={`M${x - 12} ${y}q12-16 24 0q-12 14-24 0Z`} fill={MINT.base} stroke-width="2.5" />
      <Patch d={oval(x, y - 0.5, 4.5)} fill={INK} />
      <Patch d={oval(x - 1.5, y - 2, 1.6)} fill={WHITE} />
    </>
  );
}

export function SingingStone(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M10 78L14 44Q15 38 19 34L34 18Q39 13 45 17L60 29Q64 32 65 38L73 78Q75 92 60 92H22Q8 92 10 78Z"
        tone={VIOLET}
        lit={[18, 26]}
        shine="M22 43L36 27"
      >
        <Streak d="M25 53q5 6 10 0M47 53q5 6 10 0" color={MINT.light} />
        <Streak d="M17 80l6 5l6-4M53 81l6 4l6-5" color={MINT.base} width={3} />
        <Patch d={oval(44, 35, 3.5)} fill={SUN.base} />
      </Solid>
      <path d={oval(41, 70, 6.5, 8.5)} fill={MINT.base} />
      <path
        d="M74 28V9L93 5V24A6 5 0 1 1 88 19V13L79 15V29A6 5 0 1 1 74 24Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
      <path d="M86 60V43L96 48L91 52V64A6 5 0 1 1 86 60Z" fill={MINT.base} stroke-width="2.5" />
      <Glint x={13} y={16} />
    </Inked>
  );
}

export function Guardian(): JSX.Element {
  return (
    <Inked>
      <Solid d="M28 48H72L78 84H22Z" tone={TEAL} lit={[28, 50]} />
      <Mirrored>
        <path d="M26 22L15 8Q12 30 22 38Z" fill={SUN.base} />
        <path d="M28 53Q14 58 18 70Q22 78 38 74Q43 68 36 66L30 65" fill={TEAL.base} />
      </Mirrored>
      <Solid
        d="M22 22Q22 8 38 8H62Q78 8 78 22V40Q78 54 62 54H38Q22 54 22 40Z"
        tone={TEAL}
        lit={[26, 12]}
        shine="M29 21Q29 15 36 15"
      />
      <Mirrored>
        <path d={box(29, 27, 15, 9, 4.5)} fill={SUN.light} stroke-width="2.5" />
      </Mirrored>
      <path d="M41 44Q50 48 59 44M64 9L62 15L67 19" stroke-width="2.5" />
      <path d="M50 13L55 19L50 25L45 19Z" fill={PURPLE.base} stroke-width="2" />
      <Bead x={50} y={69} r={9} tone={SUN} />
      <Solid d={box(13, 82, 74, 14, 4)} tone={PURPLE} lit={[20, 82]}>
        <Streak d="M23 91l7-4l7 4l6.5-4l6.5 4l6.5-4l6.5 4l7-4l7 4" color={SUN.base} width={2.5} />
      </Solid>
      <Glint x={90} y={50} />
    </Inked>
  );
}
