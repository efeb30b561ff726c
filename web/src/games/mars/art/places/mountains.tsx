import type { JSX } from "preact";
import { MINT, SKY, STONE, type Tone, WHITE } from "../../../../kit/art/palette";
import {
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
import { Boulder, Cloud, Mound } from "./parts";
import { BASALT, CLAY, HOLLOW, ICE, RUST, SAND } from "./tones";

export function Olympus(): JSX.Element {
  return (
    <Inked>
      <path d="M2 64V76L12 84L25 85L36 91L51 89L65 91L76 85L88 84L98 76V64Z" fill={HOLLOW.light} />
      <path d="M12 73V84M36 79V91M65 79V91M88 73V84" stroke-width="2" />
      <Solid
        d="M2 64Q20 50 33 24Q50 14 67 24Q80 50 98 64L88 73L76 74L65 80L51 78L36 80L25 74L12 73Z"
        tone={RUST}
        lit={[22, 45]}
        shine="M31 41Q25 52 16 60"
      >
        <Streak d="M42 40Q39 56 32 67M53 42V68M63 39Q67 55 75 65" color={RUST.shade} />
      </Solid>
      <path d={oval(50, 24, 17, 7.5)} fill={SAND.base} />
      <Patch d={oval(50, 24.5, 11, 3.8)} fill={HOLLOW.shade} />
      <Cloud x={81} y={42} size={0.9} />
      <Cloud x={16} y={79} size={0.8} />
    </Inked>
  );
}

export function Arsia(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M3 84Q4 64 14 52Q17 32 30 24Q36 11 52 12Q68 12 74 26Q87 34 88 52Q97 66 97 84Q50 98 3 84Z"
        tone={CLAY}
        lit={[25, 25]}
        shine="M21 46Q23 36 30 31"
      />
      <path d="M27 89Q24 48 50 48T73 89Q50 93 27 89Z" fill={HOLLOW.shade} />
      <path d="M36 54L41 65L45 51L52 61L56 49" fill={CLAY.shade} stroke-width="2" />
      <path
        d={oval(47, 26, 9, 5) + oval(70, 40, 7, 5) + oval(16, 70, 4.5, 6) + oval(84, 67, 4, 5.5)}
        fill={HOLLOW.shade}
        stroke-width="2.5"
      />
      <path
        d="M46 90L41 80L43 74L49 78L51 84L53 71L59 66L63 73L59 90Z"
        fill={MINT.base}
        stroke-width="2"
      />
      <Sparkle x={58} y={73} r={4.5} fill={WHITE} />
    </Inked>
  );
}

export function Syrtis(): JSX.Element {
  return (
    <Inked>
      <Mound tone={SAND} />
      <BasaltColumn x={49} top={14} foot={76} />
      <BasaltColumn x={69} top={29} foot={77} />
      <BasaltColumn x={29} top={35} foot={77} />
      <BasaltColumn x={80} top={60} foot={79} />
      <BasaltColumn x={19} top={64} foot={79} />
      <BasaltColumn x={59} top={54} foot={85} />
      <BasaltColumn x={39} top={69} foot={86} />
    </Inked>
  );
}

function BasaltColumn({ x, top, foot }: { x: number; top: number; foot: number }): JSX.Element {
  const outline = `M${x - 11} ${top}V${foot}l6 5h10l6-5V${top}Z`;
  return (
    <>
      <Patch d={outline} fill={BASALT.base} />
      <Patch d={`M${x + 3} ${top}V${foot + 5}l8-5V${top}Z`} fill={BASALT.shade} />
      <path d={outline} />
      <path d={`M${x - 11} ${top}l6-6h10l6 6l-6 5h-10Z`} fill={BASALT.light} stroke-width="2.5" />
    </>
  );
}

export function Cydonia(): JSX.Element {
  return (
    <Inked>
      <Solid
        d="M2 86L10 68L17 63L19 29L27 13L46 8L70 11L80 25L83 58L90 65L98 86Q50 100 2 86Z"
        tone={SAND}
        lit={[20, 20]}
        shine="M26 29L31 19L42 16"
      >
        <Patch d="M70 11L80 25L83 58L90 65L98 86L78 91L73 66L72 30Z" fill={SAND.shade} />
        <Streak d="M12 75L27 80L44 79M55 84L72 81L88 76" color={RUST.shade} width={2.5} />
      </Solid>
      <Mirrored>
        <path d={box(28, 33, 15, 13, 6)} fill={HOLLOW.shade} stroke-width="2" />
        <Patch d={oval(35.5, 39.5, 3.2)} fill={MINT.base} />
      </Mirrored>
      <path d="M48 38L43 56H57L52 38" fill={SAND.light} stroke-width="2.5" />
      <path d="M37 64Q50 73 63 64" stroke-width="4" />
      <path d="M60 10L57 17L62 21L60 25M18 52L25 55L26 60" stroke-width="2" />
      <Boulder x={17} y={87} size={0.8} tone={RUST} />
      <Boulder x={80} y={90} size={0.6} tone={RUST} />
    </Inked>
  );
}

export function Boreale(): JSX.Element {
  const cliff = "M5 40L23 44V22L52 28L78 20V48L95 44V80L76 90L50 94L23 89L5 79Z";
  return (
    <Inked>
      <Patch d={cliff} fill={ICE.shade} />
      <Patch d="M52 28L78 20V48L95 44V80L76 90L50 94Z" fill={SKY.base} />
      <Streak
        d="M6 59L23 66L51 71L77 66L94 60M6 71L23 78L51 83L77 78L94 71"
        color={RUST.base}
        width={4}
      />
      <Streak d="M24 51L51 57L77 51" color={WHITE} width={4} />
      <path d="M23 44V89M78 48L76 90" stroke-width="2" />
      <path d={cliff} />
      <path
        d="M5 40Q10 31 23 32V51L18 55L14 47L9 51ZM78 37Q90 35 95 44L91 54L87 50L82 57L78 50Z"
        fill={ICE.base}
        stroke-width="2.5"
      />
      <Solid
        d="M21 22Q24 10 40 10Q52 4 64 9Q78 9 80 20L76 35L71 29L65 43L59 33L52 39L46 33L39 44L33 31L27 36Z"
        tone={ICE}
        lit={[40, 10]}
      />
      <Sparkle x={90} y={19} r={8} fill={WHITE} />
    </Inked>
  );
}

export function Medusae(): JSX.Element {
  return (
    <Inked>
      <Mound tone={CLAY} />
      <Yardang x={34} y={20} tone={RUST} />
      <Yardang x={14} y={38} tone={SAND} />
      <Tube d="M5 26H20C31 26 29 11 21 15" color={WHITE} width={3} />
    </Inked>
  );
}

/** A ridge that the wind has undercut in front and tapered behind. */
function Yardang({ x, y, tone }: { x: number; y: number; tone: Tone }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Solid
        d="M0 45L9 35L11 23L3 16L2 5L12 0L28 2L33 12L41 15L45 27L53 31L62 47Q30 53 0 45Z"
        tone={tone}
        lit={[6, 0]}
        shine="M9 8L14 6H22"
      >
        <Streak d="M6 16L30 14M13 25L42 26M10 36L32 38L53 36" color={HOLLOW.light} width={2.5} />
      </Solid>
    </g>
  );
}

export function Bagnold(): JSX.Element {
  return (
    <Inked>
      <CrescentDune x={36} y={33} size={0.66} />
      <CrescentDune x={65} y={49} size={0.68} />
      <CrescentDune x={48} y={76} size={0.96} />
      <Sparkle x={78} y={16} r={7} fill={SAND.light} />
    </Inked>
  );
}

function CrescentDune({ x, y, size }: { x: number; y: number; size: number }): JSX.Element {
  const dune = "M-47 12C-28 4-20-28 0-30C16-24 28 2 49 10Q34 20 18 12Q-12 22-47 12Z";
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={3 / size}>
      <Patch d={dune} fill={BASALT.light} />
      <Patch d="M0-30C16-24 28 2 49 10Q34 20 18 12C-10 4 12-12 0-30Z" fill={BASALT.base} />
      <Streak d="M-13-13q5 4 11 2M-20-3q8 5 16 3M-28 7q12 5 25 2" color={STONE.light} width={2.5} />
      <path d={dune} />
    </g>
  );
}
