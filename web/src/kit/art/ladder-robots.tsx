import type { JSX } from "preact";
import { ButtonEye, Cheeks, Eye, Smile } from "./face";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "./palette";
import { Bead, box, Mirrored, oval, Patch, Solid, Streak } from "./shapes";

export function Neck({ y }: { y: number }): JSX.Element {
  return <path d={box(37, y - 6, 26, 14, 5)} fill={STEEL.shade} />;
}

function Pip(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <path d="M50 34V22" />
      <path d="M50 23C38 24 33 16 34 10C44 9 50 14 50 23Z" fill={GREEN.base} stroke-width="2.5" />
      <path d="M50 23C60 23 65 17 65 12C56 11 50 15 50 23Z" fill={GREEN.base} stroke-width="2.5" />
      <Solid d={oval(50, 59, 31, 27)} tone={SUN} lit={[33, 40]} shine="M31 45Q35 39 42 37.5" />
      <ButtonEye x={38} y={60} r={6.5} />
      <ButtonEye x={62} y={60} r={6.5} />
      <Cheeks y={70} spread={19} r={4.5} />
      <Smile y={70} width={8} />
    </>
  );
}

function Dotty(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <Mirrored>
        <path d="M38 32L31 19" />
        <Bead x={29} y={16} r={6} tone={CREAM} />
      </Mirrored>
      <Solid
        d="M16 72C16 44 30 28 50 28S84 44 84 72Q84 84 72 84H28Q16 84 16 72Z"
        tone={PINK}
        lit={[30, 36]}
      />
      <Patch d={oval(50, 37, 4.5) + oval(34, 42, 3) + oval(66, 42, 3)} fill={WHITE} />
      <Eye x={37} y={58} r={9} look={[0.4, -0.3]} />
      <Eye x={63} y={58} r={9} look={[0.4, -0.3]} />
      <Smile y={70} width={13} open />
    </>
  );
}

const COG =
  "M42 14H58L60 23L67 27L76 24L84 38L77 44V52L84 58L76 72L67 69L60 73L58 82H42L40 73L33 69L24 72L16 58L23 52V44L16 38L24 24L33 27L40 23Z";

function Sprocket(): JSX.Element {
  return (
    <>
      <Neck y={83} />
      <Solid d={COG} tone={GREEN} lit={[28, 24]} />
      <path d={oval(50, 48, 22)} fill={CREAM.base} stroke-width="2.5" />
      <ButtonEye x={41} y={45} r={5} />
      <ButtonEye x={59} y={45} r={5} />
      <Cheeks y={54} spread={14} r={3.4} />
      <Smile y={55} width={13} />
    </>
  );
}

function Ziggy(): JSX.Element {
  return (
    <>
      <Neck y={85} />
      <path d="M25 36L24 13L38 24L50 6L62 24L76 13L75 36Z" fill={CORAL.base} />
      <Solid d={box(19, 31, 62, 53, 16)} tone={PURPLE} lit={[24, 35]} shine="M26 44Q27 38 33 37" />
      <Eye x={37} y={54} r={9.5} look={[0.5, 0]} />
      <Eye x={63} y={54} r={8} laughing />
      <path d="M34 70l6.4 5 6.4-5 6.4 5 6.4-5 6.4 5" />
    </>
  );
}

function Tinker(): JSX.Element {
  return (
    <>
      <Neck y={85} />
      <path d="M50 27V16" />
      <path
        d="M50 14C40 3 29 7 31 14S42 22 50 14C58 22 67 21 69 14S60 3 50 14Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
      <Solid d={box(21, 26, 58, 58, 24)} tone={MINT} lit={[28, 32]} />
      <path d={box(15, 44, 70, 11, 4)} fill={BROWN.base} stroke-width="2.5" />
      <Mirrored>
        <path d={oval(36, 50, 13.5)} fill={ORANGE.base} />
      </Mirrored>
      <Eye x={36} y={50} r={9} look={[0.3, 0.3]} />
      <Eye x={64} y={50} r={9} look={[-0.3, 0.3]} />
      <Smile y={70} width={15} />
    </>
  );
}

function Rusty(): JSX.Element {
  return (
    <>
      <Neck y={85} />
      <path d="M27 31L44 14V7H56V14L73 31Z" fill={STEEL.base} />
      <Mirrored>
        <path d={box(12, 49, 13, 14, 3)} fill={STEEL.shade} />
      </Mirrored>
      <Solid d={box(22, 29, 56, 55, 6)} tone={BROWN} lit={[26, 33]} />
      <Eye x={38} y={49} r={8.5} />
      <Eye x={62} y={49} r={8.5} />
      <path
        d="M50 62C42 57 36 66 28 63C31 74 46 73 50 67C54 73 69 74 72 63C64 66 58 57 50 62Z"
        fill={WHITE}
        stroke-width="2.5"
      />
      <Smile y={75} width={8} />
    </>
  );
}

function Gizmo(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <Mirrored>
        <path d="M50 30L35 13" />
        <Bead x={34} y={12} r={4} tone={CORAL} />
      </Mirrored>
      <Solid d={box(13, 28, 74, 55, 12)} tone={ORANGE} lit={[18, 32]} />
      <path d={box(21, 36, 58, 39, 9)} fill={SLATE.shade} stroke-width="2.5" />
      <Patch d={box(33, 44, 10, 13, 3) + box(57, 44, 10, 13, 3)} fill={GREEN.light} />
      <Streak d="M38 63Q50 72 62 63" color={GREEN.light} />
    </>
  );
}

function Turbo(): JSX.Element {
  return (
    <>
      <Neck y={85} />
      <Mirrored>
        <path d="M25 72L8 58L15 54L6 40L26 44Z" fill={SUN.base} stroke-width="2.5" />
      </Mirrored>
      <Solid
        d="M50 8C70 20 80 40 79 62Q78 85 50 85T21 62C20 40 30 20 50 8Z"
        tone={CORAL}
        lit={[34, 28]}
      />
      <Streak d="M50 17V35" color={WHITE} width={6} />
      <path
        d="M25 45Q50 38 75 45Q75 65 60 64H40Q25 65 25 45Z"
        fill={SKY.light}
        stroke-width="2.5"
      />
      <ButtonEye x={39} y={53} r={5.5} />
      <ButtonEye x={61} y={53} r={5.5} />
      <path d="M39 70Q50 72 63 68Q60 79 50 79Q42 79 39 70Z" fill={WHITE} stroke-width="2.5" />
    </>
  );
}

function Orbit(): JSX.Element {
  return (
    <>
      <Neck y={84} />
      <path d="M50 25V15" />
      <Bead x={50} y={12} r={5} tone={CREAM} />
      <Solid d={oval(50, 53, 31)} tone={SKY} lit={[32, 32]} shine="M28 40Q31 31 40 27.5" />
      <path
        d="M21 60C2 68 6 80 50 78C94 72 100 52 80 50Q88 62 50 69Q14 73 21 60Z"
        fill={SUN.base}
        stroke-width="2.5"
      />
      <Eye x={50} y={43} r={13} iris={VIOLET.base} />
      <Smile y={59} width={14} />
    </>
  );
}

function Quasar(): JSX.Element {
  return (
    <>
      <Neck y={86} />
      <Mirrored>
        <path d="M22 68L8 50L22 42Z" fill={SUN.base} stroke-width="2.5" />
      </Mirrored>
      <Solid d="M28 28H72L81 44V68L66 86H34L19 68V44Z" tone={VIOLET} lit={[26, 34]} />
      <path d="M29 31L26 11L39 19L50 5L61 19L74 11L71 31Z" fill={SUN.base} />
      <Bead x={50} y={23} r={3.8} tone={CORAL} />
      <Eye x={37} y={54} r={9.5} iris={MINT.shade} />
      <Eye x={63} y={54} r={9.5} iris={MINT.shade} />
      <Cheeks y={68} spread={20} r={3.8} fill={PINK.base} />
      <Smile y={69} width={14} open />
    </>
  );
}

const HEADS = [Pip, Dotty, Sprocket, Ziggy, Tinker, Rusty, Gizmo, Turbo, Orbit, Quasar];

export const LADDER_ROBOTS = Object.fromEntries(
  HEADS.map((Head, place) => [`level-${place + 1}`, Head]),
);
