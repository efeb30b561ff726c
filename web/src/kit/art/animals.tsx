import type { JSX } from "preact";
import { ButtonEye, Cheeks, Eye, Smile } from "./face";
import {
  BLUSH,
  BROWN,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SLATE,
  STEEL,
  STONE,
  SUN,
  WHITE,
} from "./palette";
import { Mirrored, oval, Patch, Solid, Streak } from "./shapes";

const HEAD = oval(50, 56, 32, 28);

function Eyes({
  y = 53,
  spread = 13,
  r = 6,
}: {
  y?: number;
  spread?: number;
  r?: number;
}): JSX.Element {
  return (
    <>
      <ButtonEye x={50 - spread} y={y} r={r} />
      <ButtonEye x={50 + spread} y={y} r={r} />
    </>
  );
}

function Snout({ y, nose = INK }: { y: number; nose?: string }): JSX.Element {
  return (
    <g transform={`translate(50 ${y})`} stroke-width="2.2">
      <path d="M0 3v3M-7 7q4 4 7-1q3 5 7 1" />
      <path d="M-3.5-1Q0-2.5 3.5-1Q3.5 2 0 3.5Q-3.5 2-3.5-1Z" fill={nose} />
    </g>
  );
}

export function Fox(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M22 47Q18 30 25 18Q39 21 46 34Z" fill={ORANGE.shade} />
        <Patch d="M27 40Q25 32 28 25Q35 28 38 35Z" fill={CREAM.base} />
      </Mirrored>
      <Solid
        d="M50 30C68 30 78 40 80 52L86 61C78 76 62 84 50 84S22 76 14 61L20 52C22 40 32 30 50 30Z"
        tone={ORANGE}
        lit={[34, 38]}
        shine="M33 40Q37 37 42 36"
      >
        <Patch
          d="M14 61C28 54 42 58 50 68C58 58 72 54 86 61C78 76 62 84 50 84S22 76 14 61Z"
          fill={CREAM.base}
        />
      </Solid>
      <Eyes y={52} />
      <Cheeks y={66} spread={21} r={4.5} />
      <Snout y={66} />
    </>
  );
}

export function Panda(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d={oval(28, 32, 10.5)} fill={SLATE.base} />
      </Mirrored>
      <Solid d={HEAD} tone={{ ...STEEL, base: WHITE, shade: STEEL.base }} lit={[34, 38]} />
      <Mirrored>
        <ellipse
          cx="36"
          cy="53"
          rx="9"
          ry="11.5"
          transform="rotate(28 36 53)"
          fill={SLATE.base}
          stroke="none"
        />
      </Mirrored>
      <g stroke="none">
        <Eye x={37} y={52} r={6.8} look={[0.4, 0]} />
        <Eye x={63} y={52} r={6.8} look={[-0.4, 0]} />
      </g>
      <Cheeks y={68} spread={19} r={4.5} />
      <Snout y={64} />
    </>
  );
}

export function Cat(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M21 48Q19 32 24 20Q37 22 45 33Z" fill={STONE.base} />
        <Patch d="M26 40Q25 33 27 26Q34 29 37 34Z" fill={PINK.base} />
      </Mirrored>
      <Solid d={oval(50, 57, 33, 27)} tone={STONE} lit={[34, 38]}>
        <Streak d="M50 32v9M42 33l1 6M58 33l-1 6" color={SLATE.base} width={3} />
        <Patch d={oval(50, 70, 14, 10)} fill={CREAM.base} />
      </Solid>
      <Eye x={36} y={53} r={8} look={[0.4, 0]} />
      <Eye x={64} y={53} r={8} look={[-0.4, 0]} />
      <Cheeks y={66} spread={20} r={4.5} />
      <Mirrored>
        <path d="M24 59l-10-2M23 63l-8 1" stroke-width="2" />
      </Mirrored>
      <Snout y={64} nose={BLUSH} />
    </>
  );
}

export function Frog(): JSX.Element {
  return (
    <>
      <Solid
        d="M21 44C13 20 43 13 47 34H53C57 13 87 20 79 44C94 62 78 84 50 84S6 62 21 44Z"
        tone={GREEN}
        lit={[36, 42]}
        shine="M21 56Q22 52 24 50"
      />
      <Eye x={33} y={36} r={9} look={[0.5, 0.2]} />
      <Eye x={67} y={36} r={9} look={[-0.5, 0.2]} />
      <Patch d={oval(46, 51, 1.4) + oval(54, 51, 1.4)} fill={INK} />
      <Cheeks y={63} spread={25} />
      <Smile y={58} width={28} open />
    </>
  );
}

export function Owl(): JSX.Element {
  return (
    <>
      <Solid
        d="M22 21Q31 28 39 27Q50 24 61 27Q69 28 78 21Q81 31 78 39C90 62 76 84 50 84S10 62 22 39Q19 31 22 21Z"
        tone={PURPLE}
        lit={[36, 38]}
      >
        <Patch d={oval(36, 51, 15.5) + oval(64, 51, 15.5)} fill={CREAM.base} />
        <Streak d="M38 74q3 4 6 0M47 76q3 4 6 0M56 74q3 4 6 0" color={PURPLE.light} width={2} />
      </Solid>
      <Cheeks y={65} spread={23} r={4} />
      <Eye x={36} y={50} r={10} iris={SUN.base} look={[0.3, 0]} />
      <Eye x={64} y={50} r={10} iris={SUN.base} look={[-0.3, 0]} />
      <path
        d="M44.5 60Q50 55 55.5 60Q54 66 50 69Q46 66 44.5 60Z"
        fill={ORANGE.base}
        stroke-width="2.2"
      />
    </>
  );
}

export function Bunny(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M33 44C24 28 27 12 36 11C45 11 49 28 46 42Z" fill={CREAM.base} />
        <Patch d="M37 39C32 29 33 18 36.5 17.5C41 18 43 29 42 39Z" fill={PINK.base} />
      </Mirrored>
      <Solid
        d="M50 36C68 36 79 49 79 64C79 78 66 84 50 84S21 78 21 64C21 49 32 36 50 36Z"
        tone={CREAM}
        lit={[34, 44]}
      />
      <Eyes y={57} />
      <Cheeks y={67} spread={19} fill={PINK.base} />
      <path d="M46 71v5q0 2 2 2h4q2 0 2-2v-5L50 69Z" fill={WHITE} stroke-width="1.5" />
      <Snout y={63.5} nose={BLUSH} />
    </>
  );
}

export function Bear(): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d={oval(28, 32, 10.5)} fill={BROWN.base} />
        <Patch d={oval(28.5, 32.5, 5)} fill={BROWN.light} />
      </Mirrored>
      <Solid d={HEAD} tone={BROWN} lit={[34, 38]} shine="M36 38Q40 35 45 34.5">
        <Patch d={oval(50, 67, 14, 12)} fill={BROWN.light} />
      </Solid>
      <Eyes y={51} spread={14} />
      <Cheeks y={63} spread={22} r={4.5} />
      <Snout y={62} />
    </>
  );
}

export function Penguin(): JSX.Element {
  return (
    <>
      <path d="M47 23Q43 17 44 13Q49 14 51 19Q54 14 59 14Q59 19 55 23Z" fill={SLATE.base} />
      <Solid d={oval(50, 53, 32, 31)} tone={SLATE} lit={[34, 34]} shine="M33 32Q37 29 42 28">
        <Patch
          d="M50 47C44 31 24 36 24 57C24 74 36 83 50 83S76 74 76 57C76 36 56 31 50 47Z"
          fill={WHITE}
        />
      </Solid>
      <Eyes y={53} spread={12} />
      <Cheeks y={64} spread={18} r={4.5} />
      <path d="M41 63Q50 55 59 63Q55 71 50 71T41 63Z" fill={ORANGE.base} stroke-width="2.2" />
      <path d="M42 63Q50 67 58 63" stroke-width="1.6" />
    </>
  );
}
