import type { JSX } from "preact";
import { ButtonEye, Cheeks, Eye, Smile } from "./face";
import { LADDER_ROBOTS, Neck } from "./ladder-robots";
import {
  CORAL,
  CREAM,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "./palette";
import { Bead, box, Inked, Mirrored, oval, Patch, Solid, Streak } from "./shapes";

function Jumble(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <path d="M45 31c-12-3 9-10 8-4s-16-4-5-8c9-3 9 4 4 2s0-7 7-8" stroke-width="2.5" />
      <Bead x={63} y={12} r={5.5} tone={CORAL} />
      <g transform="rotate(-8 50 56)">
        <path d={box(9, 46, 14, 17, 4)} fill={MINT.base} />
        <path d={box(78, 56, 12, 12, 3)} fill={PINK.base} />
        <Solid
          d="M23 33L77 30Q85 30 84 38L80 77Q79 84 72 84H29Q22 84 21 77L16 41Q15 33 23 33Z"
          tone={ORANGE}
          lit={[24, 38]}
          shine="M62 37L75 36.5"
        />
        <Cheeks y={69} spread={22} r={4} fill={CORAL.base} />
        <Eye x={37} y={51} r={12.5} look={[-0.8, -0.8]} />
        <Eye x={65} y={53} r={8.5} look={[0.9, 0.9]} />
        <path d="M36 69L65 67Q63 79 51 79Q39 79 36 69Z" fill={WHITE} stroke-width="2.5" />
        <path d="M45 69v9M55 68v10" stroke-width="2" />
      </g>
    </>
  );
}

function Beep(): JSX.Element {
  return (
    <>
      <Neck y={82} />
      <path d="M50 30v-9" />
      <path d="M50 22C36 14 43 4 50 11C57 4 64 14 50 22Z" fill={PINK.base} stroke-width="2.5" />
      <Mirrored>
        <path d={oval(18, 58, 7, 9)} fill={PINK.base} />
      </Mirrored>
      <Solid d={oval(50, 56, 32, 28)} tone={MINT} lit={[32, 36]} shine="M33 38Q38 34 44 33.5" />
      <path d={box(26, 43, 48, 32, 16)} fill={CREAM.base} stroke-width="2.5" />
      <ButtonEye x={39} y={56} r={5.5} />
      <ButtonEye x={61} y={56} r={5.5} />
      <Cheeks y={65} spread={15} r={3.8} />
      <Smile y={65} width={9} />
    </>
  );
}

function Bolt(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <path d="M47 5L39 20H48L46 29L62 13H54L58 5Z" fill={SUN.light} stroke-width="2.5" />
      <Mirrored>
        <path d={box(9, 45, 14, 21, 4)} fill={SUN.base} />
      </Mirrored>
      <Solid d={box(18, 27, 64, 56, 9)} tone={SKY} lit={[22, 31]} shine="M24 38Q24 33 28 33" />
      <Eye x={37} y={51} r={9.5} look={[0.3, 0]} />
      <Eye x={63} y={51} r={9.5} look={[-0.3, 0]} />
      <path d="M33 37Q38 35 44 36.5M57 35.5Q63 32 69 35.5" stroke-width="3.5" />
      <Cheeks y={65} spread={24} r={4} fill={PINK.base} />
      <path d="M36 66Q50 68 65 64Q62 76 50 76Q40 76 36 66Z" fill={WHITE} stroke-width="2.5" />
    </>
  );
}

function Nova(): JSX.Element {
  return (
    <>
      <Neck y={85} />
      <Mirrored>
        <path d="M24 68C10 62 9 46 13 27Q20 37 28 42Z" fill={PURPLE.base} />
      </Mirrored>
      <Solid
        d="M50 17C71 17 82 32 82 51C82 72 66 87 50 87S18 72 18 51C18 32 29 17 50 17Z"
        tone={{ ...STEEL, base: WHITE, shade: STEEL.base }}
        lit={[32, 30]}
      />
      <path
        d="M22 49Q22 39 33 40Q50 43 67 40Q78 39 78 49Q77 66 62 66Q50 63 38 66Q23 66 22 49Z"
        fill="#2a2470"
      />
      <Streak d="M27 49Q27 45 30 45" color={VIOLET.light} width={2} />
      {[39, 61].map((x) => (
        <g key={x} class="eye">
          <Patch d={oval(x, 53, 5.5, 7)} fill={MINT.base} />
          <Patch d={oval(x - 1.5, 50, 2.2)} fill={WHITE} />
        </g>
      ))}
      <Cheeks y={71.5} spread={16} r={3.5} fill={PINK.base} />
      <path d="M43 74Q51 80 58 72.5" />
      <path
        d="M50 6L54.5 15L64 16.5L57 23.5L58.5 33L50 28.5L41.5 33L43 23.5L36 16.5L45.5 15Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
    </>
  );
}

/** Any robot that has no face of its own: a cardboard box with a sticking plaster. */
function HomeMade(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <path d="M38 30L30 15M62 30L71 18" />
      <Bead x={29} y={13} r={5} tone={MINT} />
      <Bead x={72} y={16} r={5} tone={PINK} />
      <Solid d={box(17, 29, 66, 55, 4)} tone={SUN} lit={[21, 33]} />
      <path
        d={box(57, 31, 24, 9, 3)}
        fill={CREAM.base}
        stroke-width="2"
        transform="rotate(24 69 35)"
      />
      <Eye x={37} y={54} r={10} look={[0.3, 0]} />
      <ButtonEye x={63} y={55} r={6} />
      <Cheeks y={68} spread={23} r={4} fill={CORAL.base} />
      <Smile y={70} width={14} />
    </>
  );
}

const ROBOTS: Record<string, () => JSX.Element> = {
  random: Jumble,
  gentle: Beep,
  steady: Bolt,
  expert: Nova,
  ...LADDER_ROBOTS,
};

/** A computer player's head, within the circle of radius 50. */
export function Robot({ level }: { level: string }): JSX.Element {
  // A user may call a bot "constructor", which every object has.
  const Head = (Object.keys(ROBOTS).includes(level) && ROBOTS[level]) || HomeMade;
  return (
    <Inked>
      <Head />
    </Inked>
  );
}
