// The Martian things that still work.
import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  INK,
  MINT,
  PINK,
  SKY,
  SLATE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../kit/art/palette";
import { Bead, box, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { GLOW, ICE, NIGHT, NOON, PEACH, TEAL } from "./colors";
import { Cloud, Glints, Ripples } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { Glyph, GlyphRing, Pillar } from "./masonry";
import { At, discs, Limb, Scene, type Spot } from "./pen";
import { Landscape, Rock, Stars } from "./scenery";

function Sprout({ tone, ...spot }: Spot & { tone: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0 0Q-3-9 0-17" color={GREEN.light} width={1.4} />
      <Bead x={0} y={-19} r={4} tone={tone} />
    </At>
  );
}

export function GreenRoom(): JSX.Element {
  const dome = "M72 108C68 0 228 0 224 108Z";
  return (
    <Scene mirrored>
      <Landscape light={NIGHT} horizon={100} skyline="hills">
        <Stars />
      </Landscape>
      <Halo x={148} y={84} r={94} color={GREEN.base} />
      <path d={dome} fill={MINT.light} opacity=".75" />
      <Streak
        d="M148 27Q110 44 108 108M148 27Q186 44 188 108M82 66Q148 50 214 66"
        color={WHITE}
        width={1.3}
      />
      <Sprout x={106} y={90} tilt={-14} tone={PINK} />
      <Sprout x={154} y={80} size={1.15} tone={SUN} />
      <Sprout x={192} y={90} tilt={14} tone={PINK} />
      <Cloud
        puffs={[
          [88, 100, 11],
          [106, 96, 14],
          [130, 90, 17],
          [156, 91, 17],
          [182, 95, 15],
          [206, 100, 12],
        ]}
        tone={GREEN}
      />
      <Cloud
        puffs={[
          [100, 107, 8],
          [118, 105, 10],
          [140, 106, 9],
          [162, 105, 10],
          [186, 107, 8],
        ]}
        tone={{ ...GREEN, base: "#a6ee6e", shade: GREEN.base }}
      />
      <Patch
        d={discs([
          [124, 83, 1.5],
          [133, 87, 1.2],
          [160, 85, 1.5],
          [180, 89, 1.3],
          [102, 91, 1.2],
        ])}
        fill={GREEN.light}
      />
      <path
        d={discs([
          [128, 62, 4],
          [135, 49, 2.6],
          [174, 66, 3.2],
          [188, 24, 3.5],
          [199, 16, 2.3],
        ])}
        stroke={WHITE}
        stroke-width="1.2"
        fill={SKY.light}
      />
      <Streak d="M84 76q6-24 26-35" color={WHITE} width={3} />
      <path d={dome} />
      <path d="M171 40l-10 4-2 7M182 50l4 8-3 6" stroke-width="1.3" />
      <path d="M176 31l-5 9 8 2 3 8 11-10Z" fill={NIGHT.sky[2]} stroke-width="1.3" />
      <path d={box(66, 106, 164, 14, 4)} fill={TEAL.shade} />
      {[0, 1, 2, 3, 4, 5, 6].map((n) => (
        <Glyph key={n} n={n} x={82 + n * 22} y={113} size={0.85} />
      ))}
      <Explorer x={36} y={124} pose="reach" />
    </Scene>
  );
}

export function Sentinel(): JSX.Element {
  return (
    <Scene>
      <Landscape light={NOON} horizon={104} skyline="mesas" />
      <Pillar x={222} y={110} glyphs={3} tilt={6} />
      <Pillar x={16} y={108} glyphs={1} size={0.8} tilt={-8} />
      <Limb d="M160 54L172 80L164 112" color={TEAL.shade} width={4} />
      <Limb d="M148 54L126 80L132 120M172 52L200 72L198 120" color={TEAL.base} width={4.5} />
      <path
        d="M123 123a9 7 0 0 1 18 0ZM189 123a9 7 0 0 1 18 0ZM157 115a7 6 0 0 1 14 0Z"
        fill={TEAL.shade}
      />
      <Limb d="M138 46L116 56L100 78" color={TEAL.base} width={3.2} />
      <path
        d={discs([
          [126, 80, 4.2],
          [200, 72, 4.2],
          [172, 80, 3.6],
          [116, 56, 3.4],
        ])}
        fill={SUN.base}
      />
      <Solid d="M80 74H112Q110 88 96 88T80 74Z" tone={SUN} lit={[86, 76]} />
      <path d={oval(96, 74, 16, 3.4)} fill={SUN.shade} />
      <At x={160} y={43} tilt={-10}>
        <path d="M12-20l5-6" />
        <Bead x={18} y={-27} r={3} tone={CORAL} />
        <Solid d="M-24 4H24Q20 18 0 18T-24 4Z" tone={TEAL} lit={[-10, 6]} />
        <Solid d="M-28 6C-28-32 28-32 28 6Q0 11-28 6Z" tone={MINT} lit={[-14, -14]} />
        <circle cx="-9" cy="-5" r="10.5" fill={GLOW} />
        <Bead x={-12} y={-3} r={4.6} tone={{ ...SLATE, base: INK, light: WHITE }} />
        <circle cx="14" cy="-4" r="6.5" fill={TEAL.shade} stroke="none" />
        <Glyph n={0} x={14} y={-4} size={0.9} />
      </At>
      <Explorer x={52} y={124} size={0.95} tilt={-4} pose="ponder" gaze="up" />
      <Rock x={106} y={118} size={0.6} tone={TEAL} />
    </Scene>
  );
}

export function TheRing(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={PEACH} horizon={102} skyline="mesas" />
      <Halo x={146} y={68} r={72} color={WHITE} />
      <At x={146} y={68}>
        <circle r="50" fill={TEAL.shade} />
        <Streak d="M-45-14A47 47 0 0 1-4-47" color={TEAL.light} width={1.6} />
        <Patch d={oval(0, 0, 36)} fill={NIGHT.sky[1]} />
        <Patch d="M-36 0Q0-10 36 0A36 36 0 0 1-36 0Z" fill={VIOLET.shade} />
        <Patch d="M-33 14L-18-6L-8 8L6-12L22 8L27 3L33 14A36 36 0 0 1-33 14Z" fill={ICE.base} />
        <Patch d="M-18-6L-8 8L-16 18ZM6-12L22 8L12 20Z" fill={ICE.shade} />
        <Patch d="M-31 18Q0 10 31 18A36 36 0 0 1-31 18Z" fill={WHITE} />
        <Glints
          at={[
            [-14, -20, 4.5],
            [20, -16, 3],
            [4, -27, 2.5],
            [-27, -9, 2],
          ]}
        />
        <circle r="36" />
        <GlyphRing r={43} count={15} />
      </At>
      <Solid d="M112 124l6-11h56l6 11Z" tone={TEAL} lit={[124, 114]} />
      <Ripples x={200} y={62} size={1.3} color={TEAL.shade} />
      <Ripples x={94} y={48} size={1.2} tilt={20} flip color={TEAL.shade} />
      <Explorer x={54} y={124} pose="reach" gaze="up" />
      <Rock x={216} y={122} />
    </Scene>
  );
}
