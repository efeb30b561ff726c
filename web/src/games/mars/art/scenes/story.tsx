// The opening.
import type { JSX } from "preact";
import { SUN } from "../../../../kit/art/palette";
import { Patch, Streak } from "../../../../kit/art/shapes";
import { CLAY, RUST, SAND, STORM, TEAL } from "./colors";
import { Cloud, Meteor } from "./effects";
import { Explorer } from "./explorer";
import { Arch, Pillar } from "./masonry";
import { Scene } from "./pen";
import { Bands, Ground, Rock, Stars } from "./scenery";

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
