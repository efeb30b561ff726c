import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  SKY,
  STEEL,
  STONE,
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

export function Arms(): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Tube d="M40 80L15 66L25 40" color={ORANGE.base} width={9} />
        <Bead x={15} y={66} r={8} tone={STEEL} />
        <path d="M21 7C2 16 6 41 25 41S47 17 33 8L32 21Q26 31 19 21Z" fill={STEEL.base} />
        <Bead x={25} y={39} r={6.5} tone={ORANGE} />
      </Mirrored>
      <Solid d={box(33, 66, 34, 28, 9)} tone={ORANGE} lit={[36, 68]} />
      <Bead x={50} y={80} r={6} tone={SKY} />
    </Inked>
  );
}

export function Filters(): JSX.Element {
  return (
    <Inked>
      <Streak
        d="M30 26q-6-5 0-10t0-9M50 18q-5-4 0-7t0-7M70 26q-6-5 0-10t0-9"
        color={SKY.base}
        width={4.5}
      />
      <Solid
        d="M50 26C62 26 66 42 78 50C80 76 66 90 50 90S20 76 22 50C34 42 38 26 50 26Z"
        tone={GREEN}
        lit={[36, 32]}
        shine="M41 43Q44 35 49 34"
      />
      <path d="M45 62H55M45 70H55M46 78H54" />
      <Mirrored>
        <circle cx="21" cy="68" r="18" fill={GREEN.shade} />
        <circle cx="21" cy="68" r="11.5" fill={WHITE} stroke-width="2.5" />
        <Patch
          d={oval(21, 63, 2.4) + oval(16, 68, 2.4) + oval(26, 68, 2.4) + oval(21, 73, 2.4)}
          fill={INK}
        />
      </Mirrored>
    </Inked>
  );
}

export function Jets(): JSX.Element {
  return (
    <Inked>
      <path d={box(38, 26, 24, 26, 3)} fill={STEEL.base} />
      <Mirrored>
        <path d="M19 67Q13 82 29 97Q45 82 39 67Z" fill={SUN.base} />
        <Patch d="M24 69Q22 78 29 85Q36 78 34 69Z" fill={WHITE} />
        <path d="M21 56L17 68H41L37 56Z" fill={STEEL.shade} />
        <Solid
          d="M14 28Q15 11 29 4Q43 11 44 28V52Q44 58 38 58H20Q14 58 14 52Z"
          tone={CORAL}
          lit={[18, 14]}
          shine="M22 25Q23 19 27 15"
        >
          <Patch d="M14 37H44V46H14Z" fill={WHITE} />
        </Solid>
      </Mirrored>
    </Inked>
  );
}

export function Sealant(): JSX.Element {
  return (
    <Inked>
      <g transform="rotate(42 50 50)">
        <Solid
          d={box(1, 34, 98, 32, 15)}
          tone={{ ...PINK, base: PINK.light, shade: PINK.base }}
          lit={[20, 34]}
        />
      </g>
      <g transform="rotate(-42 50 50)">
        <Solid d={box(1, 34, 98, 32, 15)} tone={PINK} lit={[30, 34]} />
        <path d={box(34, 34, 32, 32, 1)} fill={WHITE} />
        <Mirrored>
          <Patch d={oval(14, 50, 2.5) + oval(24, 44, 2.5) + oval(24, 56, 2.5)} fill={WHITE} />
        </Mirrored>
      </g>
      <Patch d="M50 61C32 50 42 36 50 45C58 36 68 50 50 61Z" fill={PINK.shade} />
    </Inked>
  );
}

export function Heater(): JSX.Element {
  return (
    <Inked>
      <Streak
        d="M28 30q-7-6 0-12t0-12M50 30q-7-6 0-12t0-12M72 30q-7-6 0-12t0-12"
        color={ORANGE.base}
        width={6}
      />
      <Tube d={COIL} color={CORAL.shade} width={8} />
      <Streak d={COIL} color={SUN.base} width={2.5} />
      <Solid d={box(4, 80, 92, 15, 6)} tone={STEEL} lit={[14, 80]} />
    </Inked>
  );
}

const COIL =
  "M14 82V50a7.2 7.2 0 0 1 14.4 0V64a7.2 7.2 0 0 0 14.4 0V50a7.2 7.2 0 0 1 14.4 0V64a7.2 7.2 0 0 0 14.4 0V50a7.2 7.2 0 0 1 14.4 0V82";

export function Boots(): JSX.Element {
  return (
    <Inked>
      <path d="M14 80L21 96L28 80L36 96L43 80M57 80L65 96L72 80L80 96L88 80" fill={STEEL.base} />
      <Solid
        d="M17 18H55V40Q57 47 70 48Q91 51 91 73H13Q12 56 17 44Z"
        tone={BROWN}
        lit={[20, 22]}
        shine="M24 32V46"
      >
        <Streak d="M45 32H54M46 42L55 41M54 53L60 47" color={CREAM.base} width={4} />
        <path d="M68 72Q67 56 77 50" stroke-width="2.5" />
      </Solid>
      <path d={box(12, 7, 48, 15, 7)} fill={WHITE} />
      <path d={box(9, 70, 85, 12, 5)} fill={SUN.base} />
    </Inked>
  );
}

export function Armour(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M26 16L38 10Q50 25 62 10L74 16L78 52L72 84Q50 102 28 84L22 52Z"
        tone={COBALT}
        lit={[28, 20]}
      >
        <path d="M25 66Q50 80 75 66M27 77Q50 91 73 77" stroke-width="2.5" />
      </Solid>
      <Mirrored>
        <Solid
          d="M4 44C0 22 14 10 32 14Q34 38 4 44Z"
          tone={STEEL}
          lit={[10, 14]}
          shine="M11 29Q13 22 20 21"
        />
      </Mirrored>
      <path
        d="M50 31L55 41L66 43L58 51L60 62L50 56L40 62L42 51L34 43L45 41Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
    </Inked>
  );
}

const COBALT: Tone = { base: "#4f8df5", shade: "#3866d6", light: "#bcd6ff" };

export function Grapple(): JSX.Element {
  return (
    <Inked>
      <Tube d="M36 72C22 94 6 86 10 76S30 78 42 88Q56 97 72 86" color={BROWN.light} width={4} />
      <g transform="translate(7 -7) rotate(30 50 50)">
        <Mirrored>
          <path d="M50 12C28 6 10 26 16 54L30 42L25 40Q30 22 50 26Z" fill={STEEL.base} />
        </Mirrored>
        <Solid d="M44 68V16L50 5L56 16V68Z" tone={STEEL} lit={[44, 20]} />
        <Tube d={oval(50, 75, 8)} color={STEEL.base} width={3.5} />
        <path d={box(41, 46, 18, 17, 4)} fill={CORAL.base} />
      </g>
    </Inked>
  );
}

export function Cog(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M42 6H58L61 19L67 23L80 18L90 33L80 43V57L90 67L80 82L67 77L61 81L58 94H42L39 81L33 77L20 82L10 67L20 57V43L10 33L20 18L33 23L39 19Z"
        tone={STONE}
        lit={[26, 22]}
      />
      <circle cx="50" cy="50" r="18" fill={VIOLET.shade} />
      <Sparkle x={50} y={50} r={14} fill={SUN.base} />
    </Inked>
  );
}
