import type { JSX } from "preact";
import { PINK, SKY, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { CLAY, FROST, ICE, NIGHT, NOON, PEACH, PLUM, RUST, SAND, STORM } from "./colors";
import { Bolt, Cloud, Glints } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { At, type Disc, Scene, type Spot } from "./pen";
import { Bands, Boulders, Ground, Landscape, Rock, Skyline, Stars, Sun } from "./scenery";

/** From the foot of the whirlwind to its top. */
const COILS: readonly Disc[] = [
  [170, 112, 6],
  [173, 103, 10],
  [173, 92, 14],
  [169, 80, 19],
  [162, 67, 25],
  [153, 53, 32],
  [143, 38, 41],
  [132, 22, 51],
];

export function DustDevil(): JSX.Element {
  return (
    <Scene>
      <Landscape light={NOON} horizon={102} skyline="mesas" />
      <Cloud
        puffs={[
          [148, 118, 6],
          [159, 114, 9],
          [182, 113, 10],
          [196, 117, 6],
          [170, 118, 7],
        ]}
        tone={SAND}
      />
      {COILS.map(([x, y, r], i) => (
        <At key={y} x={x} y={y} tilt={-12}>
          <Solid d={oval(0, 0, r, 6 + r / 6)} tone={i % 2 ? RUST : CLAY} lit={[-r / 2, -4]}>
            <Streak
              d={`M${-r * 0.7} 2q${r * 0.4} ${r / 6} ${r} ${r / 9}`}
              color={RUST.light}
              width={1.6}
            />
          </Solid>
        </At>
      ))}
      <path
        d={oval(0, 0, 38, 6)}
        transform="translate(131 19) rotate(-12)"
        fill={CLAY.shade}
        stroke="none"
      />
      <Streak
        d="M196 40q22 8 0 20M198 72q14 8-4 16M124 74q-6 10 16 13M144 96q-2 6 10 7"
        color={CLAY.base}
        width={1.6}
      />
      <Bolt
        d="M112 52l-12 6 8 4-13 10M186 50l14-2-4-8 16-5M168 68l-9 8 9 2-7 10"
        color={SKY.base}
      />
      <Boulders
        at={[
          [212, 70, 4],
          [124, 94, 3.5],
          [72, 30, 4],
          [204, 96, 3],
        ]}
      />
      <Explorer x={60} y={122} size={1.05} tilt={-12} pose="startled" gaze="up" />
      <Rock x={16} y={124} />
    </Scene>
  );
}

export function DustWall(): JSX.Element {
  return (
    <Scene mirrored>
      <Bands light={PEACH} />
      <Sun x={38} y={34} />
      <Skyline y={108} kind="mesas" fill={PEACH.hills} />
      <Cloud
        puffs={[
          [112, 18, 24],
          [146, 8, 30],
          [196, 20, 50],
          [128, 54, 26],
          [190, 80, 66],
          [122, 92, 24],
          [240, 10, 30],
        ]}
        tone={{ ...CLAY, base: CLAY.shade, shade: PLUM.shade }}
      />
      <Cloud
        puffs={[
          [146, 50, 22],
          [178, 42, 24],
          [216, 40, 28],
          [122, 78, 20],
          [180, 90, 46],
          [236, 80, 36],
          [108, 102, 16],
        ]}
        tone={CLAY}
      />
      <Cloud
        puffs={[
          [150, 86, 19],
          [180, 78, 20],
          [214, 84, 24],
          [244, 76, 18],
          [122, 104, 17],
          [180, 108, 28],
          [98, 112, 11],
          [230, 110, 20],
        ]}
        tone={RUST}
      />
      <Streak
        d="M136 50q2-12 14-10t4 12q-6 2-7-3M206 34q10-10 18 0t-6 12M170 80q4-10 14-6t0 13q-5 0-5-4M102 18q4-12 16-8"
        color={RUST.light}
        width={1.8}
      />
      <Ground y={112} tone={SAND} />
      <Cloud
        puffs={[
          [136, 116, 8],
          [152, 112, 12],
          [172, 116, 10],
          [194, 112, 13],
          [216, 116, 10],
          [236, 112, 13],
        ]}
        tone={SAND}
      />
      <Streak d="M96 52H66M88 62H74M86 92H72M100 122H78" color={WHITE} width={1.6} />
      <Explorer x={46} y={122} size={0.8} tilt={-12} flip pose="run" gaze="back" />
    </Scene>
  );
}

export function BlueSparks(): JSX.Element {
  return (
    <Scene>
      <Landscape light={STORM} horizon={112} skyline="hills" />
      <Halo x={120} y={70} r={82} color={SKY.base} />
      <Patch
        d="M120 8l11 22 24-14-2 26 31-1-17 23 28 15-29 9 12 26-29-6-6 24-23-16-23 16-6-24-29 6 12-26-29-9 28-15-17-23 31 1-2-26 24 14Z"
        fill={SKY.shade}
      />
      <Streak
        d="M0 48q22-8 42 0M6 90q18-8 36-2M200 50q20 8 40-2M204 98q16 6 36-2M10 66h18M214 76h18"
        color={SAND.base}
        width={1.8}
      />
      <Explorer x={120} y={126} size={1.42} pose="cheer" gaze="out" />
      <Bolt d="M86 51l-5-15 13 3 1-17 13 8 11-14 9 12 15-8 1 17 15-3-4 17" color={ICE.shade} />
      <Bolt
        d="M79 58l-13-4 3 11-17-1M161 58l13-5-3 12 17-2M96 100l-14-3 4 10-16 3M143 98l15-4-4 11 16 2"
        color={ICE.shade}
      />
      <Glints
        at={[
          [86, 52, 8],
          [154, 52, 8],
          [54, 34, 5],
          [190, 32, 6],
          [52, 104, 4],
          [190, 92, 4],
        ]}
        fill={WHITE}
      />
    </Scene>
  );
}

const FROST_FERN = "M0 0V-13M0-3l-4-4M0-3l4-4M0-8l-3-3M0-8l3-3";

function Snowflake(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      {[0, 60, 120, 180, 240, 300].map((turn) => (
        <path
          key={turn}
          d="M0 0V-9M-2.5-7.5L0-5L2.5-7.5"
          stroke={ICE.base}
          stroke-width="1.2"
          transform={`rotate(${turn})`}
        />
      ))}
    </At>
  );
}

export function Nightfall(): JSX.Element {
  return (
    <Scene>
      <Landscape light={NIGHT} horizon={106} skyline="mesas">
        <Stars />
        <Halo x={190} y={102} r={52} color={PINK.base} />
        <Sun x={196} y={98} r={11} />
      </Landscape>
      <Patch d="M130 118q30-7 62-2t-12 6-50-4ZM0 116q20-5 40 0T0 123Z" fill={ICE.base} />
      <Rock x={212} y={126} size={1.2} tone={FROST} />
      <Explorer x={88} y={156} size={2.1} pose="shiver" />
      <At x={95} y={58.5}>
        <Patch
          d="M-21 0l5 4 1 4 6-1 3 5 6-3 5 3 4-6 6 1 6-8Q21 15 5 16H-5Q-20 15-21 0Z"
          fill={ICE.base}
        />
        {[
          [-14, 12, 40],
          [-1, 15, 5],
          [13, 13, -30],
          [20, 2, -70],
        ].map(([x, y, turn]) => (
          <path
            key={x}
            d={FROST_FERN}
            stroke={WHITE}
            stroke-width="1.3"
            transform={`translate(${x} ${y}) rotate(${turn})`}
          />
        ))}
        <path
          d="M-33-17Q-26-32-7-32T21-16L17-18L15-10L11-20L6-21L3-14L-1-22L-11-22L-14-14L-18-21L-24-19L-28-11L-30-18Z"
          fill={ICE.base}
          stroke-width="1.5"
        />
      </At>
      <Streak
        d="M40 52l-4 5 4 5-4 5 4 5M132 54l4 5-4 5 4 5-4 5M36 92l-4 5 4 5-4 5M124 94l4 5-4 5 4 5"
        color={ICE.base}
        width={1.8}
      />
      <Snowflake x={160} y={38} size={1.3} />
      <Snowflake x={206} y={52} size={0.8} tilt={20} />
      <Snowflake x={22} y={32} size={0.9} tilt={10} />
    </Scene>
  );
}
