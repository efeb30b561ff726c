import type { JSX } from "preact";
import { CREAM, GREEN, MINT, ORANGE, SKY, STONE, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Sparkle, Streak } from "../../../../kit/art/shapes";
import { AURORA, CAVE, CLAY, DAWN, DUSK, MOONLIT, PLUM, RUST, SAND } from "./colors";
import { Cloud, Glints, Meteor } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { Gem } from "./masonry";
import { discs, Scene } from "./pen";
import { Boulders, Ground, Landscape, Moon, Rock, Skyline, Stars } from "./scenery";

export function Stragglers(): JSX.Element {
  return (
    <Scene>
      <Landscape light={DUSK} horizon={96} skyline="volcano">
        <Stars bottom={40} />
      </Landscape>
      <Streak d="M30 8l-8 14M118 6l-7 12M228 48l-7 12M92 40l-5 9" color={SUN.light} width={1.3} />
      <Meteor x={52} y={56} tilt={28} size={1.15} />
      <Meteor x={142} y={38} tilt={28} size={0.75} />
      <Meteor x={204} y={42} tilt={28} size={0.9} />
      <Meteor x={16} y={70} tilt={28} size={0.6} />
      <Patch
        d={discs(
          [
            [184, 116, 24],
            [42, 115, 16],
          ],
          0.25,
        )}
        fill={CLAY.shade}
      />
      <path d="M168 116l-10-16 15 6 1-14 10 11 13-13-1 15 16-4-11 15Z" fill={SUN.base} />
      <Meteor x={184} y={107} tilt={28} size={1.25} />
      <Cloud
        puffs={[
          [164, 118, 4],
          [171, 118, 5.5],
          [198, 118, 5.5],
          [205, 119, 4],
        ]}
        tone={SAND}
      />
      <Boulders
        at={[
          [42, 111, 6],
          [150, 98, 2.5],
          [218, 94, 3],
        ]}
        tone={ORANGE}
      />
      <Streak d="M39 101q-4-4 0-8t0-8M46 100q-3-3 0-7" color={CREAM.shade} width={1.5} />
      <Explorer x={102} y={122} size={1.08} tilt={8} pose="run" gaze="up" />
    </Scene>
  );
}

export function FreshCrater(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={DAWN} horizon={52} skyline="hills" />
      <Patch
        d="M142 90L20 112l44-2-16 22 50-12 14 20 30-16 40 16 6-20 52 6-20-24 20-14-24-10 12-16-50 4Z"
        fill={RUST.light}
      />
      <Solid
        d="M58 92l8-14 14-4 10-9 20-1 12-5 22 2 20-2 16 7 18 1 10 10 14 5 4 14-10 14-22 6-16 7-36 2-34-3-16-8-24-6Z"
        tone={RUST}
        lit={[120, 62]}
      />
      <path d={oval(142, 90, 68, 23)} fill={CLAY.shade} />
      <Patch d="M86 102Q100 80 142 80T198 102Q176 113 142 112T86 102Z" fill={CAVE} />
      <Streak d="M94 80l8 8M116 72l4 8M168 72l-4 8M190 80l-8 8" color={CLAY.base} width={2} />
      <Cloud
        soft
        puffs={[
          [180, 78, 5],
          [184, 68, 7],
          [181, 56, 9],
          [191, 44, 11],
          [204, 32, 14],
          [224, 24, 17],
        ]}
        tone={{ ...STONE, base: STONE.light, shade: STONE.base }}
      />
      <Cloud
        soft
        puffs={[
          [108, 78, 3.5],
          [105, 70, 5],
          [110, 60, 7],
          [108, 48, 8],
          [118, 38, 10],
        ]}
        tone={{ ...STONE, base: STONE.light, shade: STONE.base }}
      />
      <Halo x={142} y={94} r={24} color={SUN.base} />
      <Gem x={142} y={97} size={1.5} tilt={12} tone={MINT} />
      <Glints
        at={[
          [126, 88, 5],
          [157, 84, 7],
          [163, 102, 3.5],
        ]}
      />
      <Explorer x={40} y={100} tilt={14} pose="reach" gaze="down" />
      <Boulders
        at={[
          [24, 120, 6],
          [224, 120, 5],
          [228, 66, 3],
        ]}
      />
    </Scene>
  );
}

export function Phobos(): JSX.Element {
  return (
    <Scene>
      <Landscape light={AURORA} horizon={114} skyline="mesas">
        <Stars bottom={100} />
        <Halo x={154} y={54} r={64} color={CREAM.base} />
        <Streak
          d="M66 74Q82 58 104 52M84 82Q94 73 108 69M80 50Q92 42 108 38"
          color={CREAM.base}
          width={1.8}
        />
        <Moon x={156} y={52} size={1.3} tilt={-16} />
      </Landscape>
      <Glints
        at={[
          [26, 30, 5],
          [222, 28, 4],
          [76, 24, 3],
        ]}
      />
      <Solid d="M-4 112Q30 104 62 116T104 144H-4Z" tone={PLUM} lit={[20, 108]} />
      <Explorer x={38} y={120} size={0.92} tilt={-6} pose="point" gaze="up" />
      <Rock x={200} y={128} tone={PLUM} />
    </Scene>
  );
}

const BLUE_GLOW = [
  [150, "#4b4f9f"],
  [116, "#3f6cc4"],
  [86, "#4a94e4"],
  [58, "#74bff8"],
  [33, "#b9e6ff"],
  [13, WHITE],
] as const;

export function BlueSunset(): JSX.Element {
  return (
    <Scene>
      <Patch d="M0 0H240V140H0Z" fill="#584186" />
      {BLUE_GLOW.map(([r, fill]) => (
        <Patch key={r} d={oval(150, 92, r, r > 20 ? r * 0.74 : r)} fill={fill} />
      ))}
      <Stars bottom={34} />
      <Halo x={156} y={32} r={15} color={WHITE} />
      <Sparkle x={156} y={32} r={13} fill={WHITE} />
      <circle cx="156" cy="32" r="4.6" fill={SKY.shade} stroke={WHITE} stroke-width="1" />
      <Patch d="M153 30l3-1.5 1 2.5-2 2ZM157 33l3-.5-1.5 3Z" fill={GREEN.base} />
      <Skyline y={101} kind="hills" fill="#3c4a9c" />
      <Ground y={106} tone={{ base: "#373180", shade: "#28225f", light: "#6da6ee" }} />
      <Streak d="M132 113h36M140 119h22M146 125h10" color="#6da6ee" width={1.8} />
      <Rock x={64} y={128} size={2} tone={MOONLIT} />
      <Explorer x={66} y={112} size={1.05} pose="sitAndWave" gaze="up" adrift />
      <Rock x={212} y={122} size={0.8} tone={MOONLIT} />
    </Scene>
  );
}
