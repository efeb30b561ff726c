// The things that came from Earth.
import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  GREEN,
  MINT,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../kit/art/palette";
import { Bead, box, Patch, Solid, Sparkle, Streak } from "../../../../kit/art/shapes";
import { AURORA, CAVE, DAWN, DUSK, FROST, POLAR, RUST, SAND } from "./colors";
import { Cloud, Gasp, Glints } from "./effects";
import { Explorer } from "./explorer";
import { Gem } from "./masonry";
import { At, discs, Limb, Scene, type Spot } from "./pen";
import { Landscape, Rock, Stars, Sun } from "./scenery";

function Rover(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-22-30l-4-16" />
      <path d="M-34-47q8 7 15-4Z" fill={STEEL.base} />
      <Limb d="M16-28V-52" color={STEEL.base} width={3} />
      <Solid d={box(-24, -29, 50, 15, 4)} tone={SUN} lit={[-16, -26]} />
      <path d={box(-14, -25, 13, 7, 1.5)} fill={SLATE.shade} stroke-width="1" />
      <path d="M-36-28l7-8H31l6 8Z" fill={SKY.shade} />
      <Streak d="M-17-35l-3 6M-4-35l-1 6M9-35l1 6M22-35l3 6" color={SKY.light} width={1} />
      <Patch d="M-30-34q10-8 26-1q-12 4-26 1Z" fill={SAND.base} />
      <Limb d="M-24-6l8-10H4L2-6M4-16h12l10 10" color={STEEL.base} width={1.8} />
      <path
        d={discs([
          [-24, -5, 7],
          [1, -5, 7],
          [26, -5, 7],
        ])}
        fill={SLATE.base}
      />
      <path
        d={discs([
          [-24, -5, 2.5],
          [1, -5, 2.5],
          [26, -5, 2.5],
        ])}
        fill={STEEL.base}
        stroke="none"
      />
      <At x={19} y={-56} tilt={7}>
        <Solid d={box(-13, -7, 27, 14, 5)} tone={CREAM} lit={[-8, -5]} />
        <Bead x={-1.5} y={0} r={4} tone={{ ...SLATE, light: WHITE }} />
        <Bead x={9} y={0} r={4} tone={{ ...SLATE, light: WHITE }} />
      </At>
    </At>
  );
}

export function OldRover(): JSX.Element {
  return (
    <Scene>
      <Landscape light={{ ...DAWN, land: SAND }} horizon={96} skyline="hills">
        <Sun x={214} y={70} r={10} />
      </Landscape>
      <Streak d="M0 112q50 0 100 4M0 120q50-1 100 2" color={SAND.shade} width={2.6} />
      <Rover x={140} y={117} size={1.42} tilt={-3} />
      <path d="M88 123q12-14 30-7t36 2 46 4" fill={SAND.base} />
      <Explorer x={54} y={123} size={1.08} pose="wave" />
      <Rock x={220} y={122} size={0.8} />
    </Scene>
  );
}

function AirBottle(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-2.5, -13, 5, 5, 1)} fill={STEEL.base} />
      <Solid d={box(-5, -9, 10, 19, 4)} tone={SKY} lit={[-3, -6]}>
        <Streak d="M-4 0H4" color={WHITE} width={2.6} />
      </Solid>
    </At>
  );
}

export function SupplyPod(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={{ ...POLAR, land: RUST }} horizon={98} skyline="mesas" />
      <path d="M128 64L146 32M128 64L164 46M128 64L184 60M128 64L206 80" stroke-width="1" />
      <At x={176} y={56} tilt={38}>
        <path
          d="M-39 0C-40-46 40-46 39 0Q30-7 23 0Q15-8 8 0Q0-8-8 0Q-15-8-23 0Q-30-7-39 0Z"
          fill={CORAL.base}
        />
        <path
          d="M0-34.5Q-24-28-23 0Q-15-8-8 0Q-9-22 0-34.5Q9-22 8 0Q15-8 23 0Q24-28 0-34.5Z"
          fill={WHITE}
        />
      </At>
      <Streak d="M216 28q8 6 9 16M222 22q9 7 10 18" color={WHITE} width={1.6} />
      <At x={122} y={118} tilt={9}>
        <Solid d={box(-9, -58, 18, 10, 3)} tone={CORAL} lit={[-6, -56]} />
        <Solid
          d="M-15-51H15Q28-32 34-6Q0 4-34-6Q-28-32-15-51Z"
          tone={{ ...STEEL, base: WHITE, shade: STEEL.base }}
          lit={[-18, -34]}
        />
        <path d="M-33-10Q0-2 33-10L35-2Q0 8-35-2Z" fill={SKY.shade} />
        <path d={box(-15, -41, 28, 29, 7)} fill={CAVE} />
        <AirBottle x={-7} y={-27} tilt={-16} size={0.95} />
        <path d="M3-42L15-41L17-13L-9-10L2-22L-2-30Z" fill={STEEL.shade} />
        <path d="M2-22l8-3-2-8M10-25l3 7" stroke-width="1" />
        <circle cx="23" cy="-22" r="3.6" fill={SKY.base} stroke-width="1" />
        <Patch d="M21-24l3-.5 1 2.5-3 2Z" fill={GREEN.shade} />
      </At>
      <path d="M80 122q8-11 22-4t30 3 38 2" fill={RUST.base} />
      <Explorer x={46} y={123} size={1.02} tilt={6} pose="run" />
      <Rock x={208} y={122} />
    </Scene>
  );
}

export function OldCamp(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={{ ...DUSK, land: RUST }} horizon={66} skyline="mesas">
        <Stars bottom={24} />
      </Landscape>
      <path
        d="M92 108l-14 12M196 106l18 12M188 88l16-8M78 115v8M214 113v8M204 76v7"
        stroke-width="1.3"
      />
      <Limb d="M160 90l4-30-14-16" color={STEEL.base} width={2} />
      <path d="M150 44q-10 4-14 17q10-1 21-9Z" fill={CORAL.base} />
      <Solid
        d="M86 108Q92 94 108 92Q118 78 134 88Q150 80 164 86Q186 82 202 106Q176 118 146 114Q112 119 86 108Z"
        tone={SUN}
        lit={[120, 86]}
      >
        <Patch d="M164 86Q186 82 202 106Q190 112 176 113Q180 96 164 86Z" fill={ORANGE.base} />
        <path d="M112 114l16-17 20 17Z" fill={CAVE} />
        <path d="M128 97l-4 17-14 1ZM128 97l26 12-6 5Z" fill={SUN.light} stroke-width="1.2" />
        <path d="M134 88l-6 9M164 86q16 10 12 27M108 92q-4 6-3 12M146 93l12 6" stroke-width="1.1" />
      </Solid>
      <Limb d="M108 92l-7-15 9-6" color={STEEL.base} width={1.8} />
      <AirBottle x={184} y={123} tilt={76} size={0.85} />
      <Gem x={102} y={123} size={0.8} tilt={-20} />
      <Gem x={222} y={94} size={0.75} tilt={24} tone={MINT} />
      <Gem x={190} y={71} size={0.48} tone={SKY} />
      <Gem x={84} y={78} size={0.55} tilt={-14} tone={MINT} />
      <Gem x={126} y={69} size={0.38} />
      <Glints
        at={[
          [230, 85, 4],
          [90, 70, 3],
          [197, 65, 3],
          [226, 70, 2.5],
        ]}
      />
      <Explorer x={42} y={122} size={1.15} pose="ponder" gaze="down" />
    </Scene>
  );
}

export function ThinHiss(): JSX.Element {
  return (
    <Scene>
      <Landscape light={AURORA} horizon={112} skyline="volcano">
        <Stars />
      </Landscape>
      <Explorer x={150} y={178} size={2.45} pose="stand" gaze="up" />
      <Limb d="M118 68C90 64 86 92 106 102" color={STEEL.shade} width={6} />
      <path d="M107 67v6M93 85l6 1M96 97l5-3" stroke-width="1.1" />
      <Patch d="M96 74L62 48L54 62Z" fill={SKY.light} />
      <Cloud
        puffs={[
          [58, 54, 9],
          [46, 46, 11],
          [34, 50, 7],
          [52, 38, 7],
        ]}
        tone={FROST}
      />
      <Streak d="M88 62l-7-10M82 76l-14-2" color={WHITE} width={1.6} />
      <path
        d={discs([
          [28, 30, 3.5],
          [38, 22, 2.2],
          [18, 42, 2],
        ])}
        fill={SKY.light}
        stroke-width="1.1"
      />
      <Sparkle x={96} y={74} r={6} fill={WHITE} />
      <Gasp x={188} y={36} tilt={48} size={1.4} color={SUN.base} />
    </Scene>
  );
}
