// The opening and the two endings.
import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  GREEN,
  ORANGE,
  SKY,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../kit/art/palette";
import { Bead, box, oval, Patch, Streak } from "../../../../kit/art/shapes";
import { CLAY, DAWN, MOONLIT, NIGHT, PLUM, RUST, SAND, STORM, TEAL } from "./colors";
import { Cloud, Glints, Meteor, Ripples } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { Arch, Pillar } from "./masonry";
import { discs, Limb, Scene } from "./pen";
import { Bands, Ground, Landscape, Moon, Rock, Stars } from "./scenery";
import { Ship } from "./ship";

export function Stranded(): JSX.Element {
  return (
    <Scene>
      <Bands light={STORM} />
      <Stars bottom={36} />
      <Streak d="M24 10l-9 12M104 8l-9 12M168 6l-7 10M234 44l-8 11" color={SUN.light} width={1.3} />
      <Cloud
        soft
        puffs={[
          [4, 84, 26],
          [34, 86, 15],
          [62, 84, 24],
          [92, 88, 16],
          [116, 90, 22],
          [146, 86, 16],
          [176, 84, 24],
          [204, 86, 15],
          [230, 78, 26],
        ]}
        tone={{ ...RUST, shade: RUST.base }}
      />
      <Patch d="M0 90H240V112H0Z" fill={RUST.base} />
      <Cloud
        soft
        puffs={[
          [0, 104, 16],
          [22, 108, 14],
          [46, 106, 22],
          [76, 110, 16],
          [102, 110, 17],
          [126, 106, 21],
          [152, 110, 15],
          [174, 108, 18],
          [200, 104, 20],
          [230, 106, 17],
        ]}
        tone={{ ...SAND, shade: SAND.base }}
      />
      <Streak
        d="M48 76q4-10 14-7t2 11q-5 1-5-3M218 70q6-10 15-4t-2 11M110 82q6-7 14-2"
        color={SAND.light}
        width={1.6}
      />
      <Meteor x={44} y={48} tilt={36} size={1.05} />
      <Meteor x={118} y={40} tilt={36} size={1.3} />
      <Meteor x={208} y={34} tilt={36} size={0.8} />
      <Meteor x={80} y={28} tilt={36} size={0.5} />
      <Ground y={108} tone={CLAY} />
      <Arch x={166} y={116} tilt={3} />
      <Pillar x={220} y={120} glyphs={2} tilt={10} />
      <Pillar x={24} y={118} glyphs={3} tilt={-7} />
      <Rock x={122} y={122} size={0.6} tone={TEAL} />
      <Explorer x={82} y={124} size={0.95} tilt={-6} pose="startled" gaze="up" />
    </Scene>
  );
}

export function LiftOff(): JSX.Element {
  return (
    <Scene>
      <Bands
        light={{ ...DAWN, sky: [VIOLET.shade, "#a06be0", "#f58cc4", "#ffc9a0"] }}
        horizon={124}
      />
      <Stars bottom={56} />
      <Halo x={128} y={66} r={78} color={SUN.light} />
      <Halo x={204} y={32} r={18} color={WHITE} />
      <circle cx="204" cy="32" r="9" fill={SKY.base} />
      <Patch d="M198 28l6-3 2 4-4 5-3-2ZM205 34l6-2-1 5-4 2Z" fill={GREEN.base} />
      <path d="M-4 128Q120 90 244 128V144H-4Z" fill={RUST.base} />
      <Patch
        d={discs(
          [
            [182, 126, 12],
            [214, 132, 7],
            [20, 132, 9],
          ],
          0.3,
        )}
        fill={RUST.shade}
      />
      <Arch x={196} y={118} size={0.3} tilt={10} />
      <Cloud
        puffs={[
          [40, 126, 11],
          [58, 118, 14],
          [80, 120, 16],
          [104, 126, 15],
          [126, 124, 12],
          [144, 128, 9],
        ]}
        tone={{ ...CREAM, base: SUN.light, shade: ORANGE.light }}
      />
      <Ship x={110} y={96} tilt={24} size={0.98} flying />
      <Cloud
        puffs={[
          [52, 138, 11],
          [72, 136, 14],
          [96, 140, 13],
          [118, 138, 11],
        ]}
        tone={CREAM}
      />
      <Streak d="M88 44L76 68M74 50l-6 12M166 64l-11 24M172 76l-5 11" color={WHITE} width={1.8} />
      <Glints
        at={[
          [44, 40, 8],
          [96, 24, 5],
          [192, 76, 7],
          [30, 84, 5],
        ]}
        fill={SUN.base}
      />
      <Glints
        at={[
          [22, 24, 4],
          [176, 44, 4],
          [222, 64, 5],
          [56, 76, 4],
        ]}
        fill={WHITE}
      />
    </Scene>
  );
}

export function OutOfAir(): JSX.Element {
  return (
    <Scene>
      <Landscape light={NIGHT} horizon={102} skyline="hills">
        <Stars />
        <Moon x={40} y={34} size={0.36} tilt={-18} />
      </Landscape>
      <Glints
        at={[
          [96, 26, 5],
          [208, 30, 6],
          [138, 38, 3],
          [20, 64, 3],
        ]}
      />
      <Patch d={oval(140, 119, 58, 7)} fill={MOONLIT.light} />
      <Rock x={68} y={119} size={3} tone={PLUM} />
      <Explorer x={114} y={133} size={1.15} tilt={-3} pose="sit" gaze="up" adrift />
      <Halo x={178} y={72} r={30} color={CORAL.light} />
      <Limb d="M178 106V78M178 104l-9 15M178 104l9 15" color={STEEL.base} width={2} />
      <Bead x={178} y={71} r={6} tone={CORAL} />
      <path d={box(171, 75, 14, 5, 2)} fill={STEEL.base} />
      <Ripples x={185} y={69} tilt={-15} color={SUN.light} />
      <Ripples x={171} y={69} tilt={15} flip color={SUN.light} />
      <Rock x={220} y={124} size={0.7} tone={PLUM} />
    </Scene>
  );
}
