import type { JSX } from "preact";
import {
  CORAL,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  WHITE,
} from "../../../../kit/art/palette";
import {
  Bead,
  box,
  Inked,
  oval,
  Patch,
  Solid,
  Sparkle,
  Streak,
  Tube,
} from "../../../../kit/art/shapes";

const ENAMEL: Tone = { base: WHITE, shade: STEEL.base, light: WHITE };

export function Buggy(): JSX.Element {
  return (
    <Inked>
      <path d="M14 46V16L30 22L14 28" fill={CORAL.base} />
      <Solid d="M34 48C32 18 72 16 78 48Z" tone={SKY} lit={[42, 26]} shine="M43 38Q45 31 52 30" />
      <Solid
        d="M6 50Q6 43 13 43H32L38 47H80Q94 49 95 62Q95 70 88 70H12Q6 70 6 64Z"
        tone={ENAMEL}
        lit={[20, 44]}
      >
        <Streak d="M9 55H84" color={ORANGE.base} width={6} />
      </Solid>
      <Bead x={89} y={56} r={5} tone={SUN} />
      <Wheel x={26} />
      <Wheel x={72} />
    </Inked>
  );
}

function Wheel({ x }: { x: number }): JSX.Element {
  return (
    <>
      <circle cx={x} cy="75" r="15" fill={SLATE.light} />
      <circle
        cx={x}
        cy="75"
        r="12.5"
        stroke-dasharray="2.5 5.35"
        stroke-linecap="butt"
        stroke-width="4"
      />
      <Bead x={x} y={75} r={6.5} tone={ORANGE} />
    </>
  );
}

export function SpareTank(): JSX.Element {
  return (
    <Inked transform="rotate(14 50 50)">
      <Tube d="M50 26V11M50 18H68" color={STEEL.shade} width={6} />
      <path d={box(37, 4, 26, 8, 4)} fill={ORANGE.base} />
      <Solid
        d="M28 46C28 18 72 18 72 46V66Q67 71 72 76V83Q72 94 61 94H39Q28 94 28 83Z"
        tone={ENAMEL}
        lit={[30, 34]}
      >
        <Patch d="M28 40H72V48H28ZM28 80H72V85L70 88H30L28 85Z" fill={ORANGE.base} />
      </Solid>
      <Bead x={45} y={66} r={7} tone={SKY} />
      <Bead x={58} y={57} r={4} tone={SKY} />
      <circle cx="75" cy="18" r="9" fill={WHITE} />
      <Streak d="M75 19L78 14" color={CORAL.shade} width={3} />
    </Inked>
  );
}

export function Candle(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M50 3C52 14 65 18 64 30C63 45 37 45 36 30Q36 23 41 18L44 22Q44 10 50 3Z"
        tone={SKY}
        lit={[42, 20]}
      >
        <Patch d="M50 22Q60 34 50 39Q41 34 50 22Z" fill={WHITE} />
      </Solid>
      <Tube d={`M66 51H75${oval(82, 54, 7)}`} color={SUN.base} width={2.5} />
      <Solid d={box(33, 48, 34, 42, 4)} tone={ORANGE} lit={[34, 50]} shine="M40 60V80" />
      <Solid d={box(30, 43, 40, 11, 4)} tone={STEEL} lit={[34, 43]} />
      <Solid d={box(26, 85, 48, 11, 4)} tone={STEEL} lit={[34, 85]} />
      <circle cx="53" cy="69" r="7" fill={WHITE} stroke-width="2.5" />
      <Bead x={22} y={28} r={6} tone={SKY} />
      <Bead x={77} y={17} r={5} tone={SKY} />
    </Inked>
  );
}

export function Flare(): JSX.Element {
  return (
    <Inked>
      <path
        d="M66 4L72 18L87 11L83 27L97 33L83 41L88 56L73 51L66 64L59 50L44 54L49 40L35 32L50 26L46 11L60 17Z"
        fill={SUN.base}
      />
      <Sparkle x={66} y={33} r={17} fill={WHITE} />
      <g transform="rotate(42 38 64)">
        <Solid d={box(27, 34, 22, 64, 5)} tone={CORAL} lit={[28, 40]}>
          <Patch d="M27 54L49 48V57L27 63ZM27 72L49 66V75L27 81Z" fill={WHITE} />
        </Solid>
        <path d={box(25, 31, 26, 10, 3)} fill={STEEL.base} />
        <path d={box(25, 88, 26, 11, 4)} fill={STEEL.shade} />
      </g>
    </Inked>
  );
}

export function Balloon(): JSX.Element {
  const skin = "M50 3C69 3 80 15 80 29C80 44 62 54 55 59H45C38 54 20 44 20 29C20 15 31 3 50 3Z";
  return (
    <Inked>
      <Tube d="M46 59L39 73M54 59L61 73" color={STEEL.base} width={1.5} />
      <Solid d={skin} tone={ORANGE} lit={[28, 12]} shine="M27 26Q28 18 33 14">
        <path d="M50 3C32 14 36 42 47 59H53C64 42 68 14 50 3Z" fill={WHITE} stroke-width="2" />
      </Solid>
      <path d={box(42, 56, 16, 6, 3)} fill={STEEL.shade} />
      <Solid d={box(30, 71, 40, 25, 6)} tone={ENAMEL} lit={[32, 72]} />
      <Bead x={49} y={83.5} r={8} tone={SKY} />
      <Patch d={oval(63, 78, 2.5)} fill={CORAL.base} />
    </Inked>
  );
}

export function SandSail(): JSX.Element {
  return (
    <Inked>
      <Solid d="M40 7C68 14 86 40 88 66Q62 60 40 67Z" tone={ENAMEL} lit={[42, 20]}>
        <Patch
          d="M40 22Q54 18 64 20L73 30Q56 29 40 35ZM40 46Q62 39 80 42L85 53Q62 50 40 58Z"
          fill={ORANGE.base}
        />
      </Solid>
      <Tube d="M39 78V6" color={STEEL.shade} width={3} />
      <Solid d="M12 76H76Q86 76 93 70Q94 86 76 86H17Q9 86 12 76Z" tone={ORANGE} lit={[20, 74]} />
      <Bead x={26} y={88} r={7.5} tone={STEEL} />
      <Bead x={70} y={88} r={7.5} tone={STEEL} />
      <Streak d="M6 32H20C31 32 30 18 22 21M12 44H29M6 56H24" color={SKY.base} width={4} />
    </Inked>
  );
}

export function Rope(): JSX.Element {
  return (
    <Inked>
      <RopeRun d="M54 26C84 28 88 52 84 76" />
      <Tube d="M84 78L78 89M84 78L85 91M84 78L92 87" color={ORANGE.light} width={2} />
      <RopeRun d="M44 24C4 26 0 90 42 90S80 26 44 24Z" />
      <RopeRun d="M44 26C18 34 16 79 42 79S68 34 44 26Z" />
      <Tube d={box(37, 5, 15, 22, 7)} color={STEEL.base} width={3} />
      <path d={box(31, 20, 27, 8, 4) + box(31, 28, 27, 8, 4)} fill={WHITE} />
    </Inked>
  );
}

function RopeRun({ d }: { d: string }): JSX.Element {
  return (
    <>
      <Tube d={d} color={ORANGE.base} />
      <path
        d={d}
        stroke={ORANGE.light}
        stroke-width="7"
        stroke-dasharray="3 7"
        stroke-linecap="butt"
      />
    </>
  );
}

export function Pickaxe(): JSX.Element {
  return (
    <Inked transform="rotate(32 50 50)">
      <Solid d={box(44, 24, 12, 70, 4)} tone={ENAMEL} lit={[44, 40]} />
      <Solid d={box(42, 70, 16, 30, 6)} tone={ORANGE} lit={[42, 72]}>
        <path d="M42 80H51M42 89H51" stroke-width="2" />
      </Solid>
      <Solid
        d="M6 40C14 16 34 10 50 10S86 16 94 40Q72 26 50 28Q28 26 6 40Z"
        tone={STEEL}
        lit={[36, 10]}
        shine="M20 26Q26 20 33 18"
      />
      <Solid d={box(37, 5, 26, 32, 7)} tone={ORANGE} lit={[38, 8]} />
      <path d="M53 10L43 23H49L47 32L57 19H51Z" fill={SUN.light} stroke-width="1.5" />
    </Inked>
  );
}

export function Crate(): JSX.Element {
  return (
    <Inked>
      <Tube d="M37 28V20Q37 15 42 15H58Q63 15 63 20V28" color={STEEL.shade} width={4} />
      <Solid d={box(12, 34, 76, 54, 8)} tone={ENAMEL} lit={[16, 36]}>
        <Patch d="M23 36H33V88H23ZM67 36H77V88H67Z" fill={ORANGE.base} />
      </Solid>
      <Solid d={box(8, 27, 84, 20, 7)} tone={ORANGE} lit={[14, 28]} shine="M17 34H32" />
      <path d={box(42, 40, 16, 17, 4)} fill={STEEL.base} />
      <Sparkle x={50} y={71} r={10} fill={SKY.shade} />
    </Inked>
  );
}
