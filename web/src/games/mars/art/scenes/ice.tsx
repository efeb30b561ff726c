import type { JSX } from "preact";
import { PINK, SKY, SLATE, STONE, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { CLAY, ICE, PEACH, POLAR, SAND } from "./colors";
import { Cloud, Glints } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { At, discs, Scene, type Spot } from "./pen";
import { Bands, Boulders, Ground, Landscape, Skyline } from "./scenery";

function Shard(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Patch d="M-5 0L-6-16L0-24L6-16L5 0Z" fill={ICE.base} />
      <Patch d="M1 0L0-24L6-16L5 0Z" fill={ICE.shade} />
      <Streak d="M-3-6v-9" color={WHITE} width={1.3} />
      <path d="M-5 0L-6-16L0-24L6-16L5 0Z" />
    </At>
  );
}

export function BlueIce(): JSX.Element {
  const seam =
    "M84 72L108 58L134 60L160 42L192 44L214 30L244 32V68L218 68L196 84L164 80L138 94L110 88L80 96Z";
  return (
    <Scene mirrored>
      <Bands light={PEACH} />
      <Skyline y={108} kind="hills" fill={PEACH.hills} />
      <Solid d="M72 124L84 72L80 48L94 30L96-6H250V124Z" tone={CLAY} lit={[110, 30]}>
        <Streak
          d="M96 42l32-2 28-16 34 1M108 20l22-2 18-9M100 106l38 2 28-12 32 3 28-14"
          color={CLAY.light}
          width={2.4}
        />
      </Solid>
      <Patch d={seam} fill={ICE.base} />
      <Patch
        d="M108 58L110 88L138 94ZM160 42L164 80L138 94L148 66ZM192 44L196 84L218 68ZM226 50L244 32V68Z"
        fill={ICE.shade}
      />
      <Streak
        d="M90 82l10-13M124 68l6 8M168 62l10-11M174 68l8-9M210 48l8-9"
        color={WHITE}
        width={2.2}
      />
      <path
        d="M112 88l4 16 5-14ZM166 80l5 18 5-17ZM180 82l4 11 4-10ZM220 68l4 15 5-15Z"
        fill={ICE.base}
      />
      <path d={seam} />
      <Ground y={116} tone={SAND} />
      <Shard x={190} y={124} size={0.7} tilt={-24} />
      <Shard x={201} y={124} tilt={10} />
      <Glints
        at={[
          [134, 58, 10],
          [196, 42, 8],
          [154, 84, 5],
          [100, 54, 4],
        ]}
        fill={WHITE}
      />
      <Explorer x={44} y={124} size={1.1} pose="cheer" gaze="up" />
    </Scene>
  );
}

function Geyser(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Cloud
        soft
        puffs={[
          [-10, -62, 13],
          [4, -74, 15],
          [22, -78, 13],
          [40, -82, 10],
        ]}
        tone={{ ...STONE, base: STONE.light, shade: "#c9c0dc" }}
      />
      <path
        d="M-4-6Q-7-30-24-44Q-28-51-20-50Q-15-48-10-40Q-12-56-19-68Q-19-76-12-71Q-7-64-5-58L-4-80Q0-88 4-80L5-56Q9-68 15-73Q22-74 18-65Q11-52 10-36Q16-45 22-46Q28-44 22-39Q8-28 4-6Z"
        fill={SLATE.shade}
      />
      <Streak d="M0-14V-38M0-46V-72M-5-32l-4-18M6-44l5-16" color={SLATE.light} width={1.5} />
      <Patch
        d={discs([
          [-31, -52, 2.6],
          [-36, -43, 1.8],
          [-38, -33, 1.2],
          [-24, -77, 2.2],
          [31, -46, 2.6],
          [36, -37, 1.8],
          [25, -72, 2],
        ])}
        fill={SLATE.shade}
      />
      <Boulders
        at={[
          [-20, -22, 3.5],
          [21, -20, 3],
        ]}
        tone={ICE}
      />
      <Solid
        d="M-24 2Q-12-2-8-11L-3-7L1-11L4-7L8-11Q12-2 24 2Q0 7-24 2Z"
        tone={ICE}
        lit={[-10, -6]}
      />
      <path d="M-4-5l-3 5 2 3M6-4l4 5" stroke-width="1" />
    </At>
  );
}

export function Geysers(): JSX.Element {
  return (
    <Scene>
      <Landscape light={POLAR} horizon={90} skyline="hills" />
      <Geyser x={28} y={96} size={0.62} tilt={-4} />
      <Geyser x={214} y={98} size={0.72} tilt={5} />
      <Geyser x={154} y={117} size={1.2} />
      <Solid d="M44 124Q52 108 76 108T108 124Q76 130 44 124Z" tone={ICE} lit={[64, 110]} />
      <path d="M76 110l-4 6 6 4-3 6M92 113l-2 6 6 4M60 113l-3 8" stroke-width="1.1" />
      <Streak
        d="M40 116q2-5 7-8M112 116q-2-5-7-8M190 122l12-4 8 5 16-3M8 114l10 3 10-4"
        color={ICE.shade}
        width={1.6}
      />
      <Explorer x={78} y={110} size={0.95} tilt={-12} pose="startled" gaze="up" adrift />
    </Scene>
  );
}

function FrozenBeetle(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g stroke="#27609f">
        <path d="M-9-4l-7-4M-10 3h-8M-8 9l-7 6M9-4l7-4M10 3h8M8 9l7 6M-2-15q-1-6-7-6M2-15q1-6 7-6" />
        <path d={oval(0, -11, 6, 5)} fill={SUN.shade} />
        <Solid d={oval(0, 3, 11, 13)} tone={SUN} lit={[-6, -4]} />
        <path d="M0-10V16" />
        <path d="M0-3L5 3L0 9L-5 3Z" fill={PINK.base} />
      </g>
    </At>
  );
}

export function InTheIce(): JSX.Element {
  const pillar =
    "M108 120L116 92L112 52L120 24L112-4H184L176 26L184 58L180 94L190 120Q150 128 108 120Z";
  return (
    <Scene mirrored>
      <Patch d="M0 0H240V140H0Z" fill="#1f2f7a" />
      <Halo x={148} y={64} r={110} color={SKY.shade} />
      <Patch d="M12 0h22l-6 50 8 62H8l10-58ZM208 0h24l-7 60 9 52h-28l8-56Z" fill="#3566bd" />
      <Ground y={110} tone={{ ...ICE, base: "#7cb9f2", shade: "#568fdc" }} />
      <path
        d="M-4-4V16l10 18 8-20 12 4 8 20 8-24 16-2 8 16 8-18 22 2 8 12 8-14h76l10 22 8-20 14 2 8 22 14-22V-4Z"
        fill={ICE.shade}
      />
      <Patch d={pillar} fill={ICE.base} />
      <Patch
        d="M168-4H184L176 26L184 58L180 94L190 120L170 123L168 92L174 58L166 26Z"
        fill={ICE.shade}
      />
      <Halo x={147} y={64} r={31} color={WHITE} />
      <FrozenBeetle x={147} y={66} size={1.3} tilt={16} />
      <Streak d="M121 52l6-24M123 96l-3 16M132 100l10-9M154 34l10-10" color={WHITE} width={2.4} />
      <path d={pillar} />
      <Shard x={196} y={124} tilt={18} size={1.1} />
      <Shard x={210} y={126} tilt={38} size={0.7} />
      <Shard x={20} y={126} tilt={-12} size={0.9} />
      <Glints
        at={[
          [178, 40, 7],
          [114, 76, 5],
          [164, 100, 4],
        ]}
        fill={WHITE}
      />
      <Explorer x={74} y={123} size={1.15} tilt={4} pose="reach" gaze="up" />
    </Scene>
  );
}
