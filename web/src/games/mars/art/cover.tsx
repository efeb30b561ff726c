import type { JSX } from "preact";
import { Sky, StarField, Trails } from "../../../kit/art/lid";
import { MINT, ORANGE } from "../../../kit/art/palette";
import { Patch, Streak } from "../../../kit/art/shapes";
import { CLAY, RUST, SAND } from "./scenes/colors";
import { Glints, Meteor } from "./scenes/effects";
import { Explorer } from "./scenes/explorer";
import { Halo } from "./scenes/halo";
import { Arch, Gem, Pillar } from "./scenes/masonry";
import { At, discs, Scene } from "./scenes/pen";
import { Moon, Rock } from "./scenes/scenery";
import { Ship } from "./scenes/ship";

const SPARKLES = [
  [22, 32, 4],
  [380, 36, 4],
  [28, 92, 5],
  [262, 82, 5],
  [384, 128, 4],
] as const;

const CRATERS = [
  [236, 284, 16],
  [360, 236, 14],
  [30, 276, 12],
  [310, 268, 6],
  [104, 290, 6],
] as const;

function Land(): JSX.Element {
  return (
    <>
      <Patch
        d="M0 176l16-4 8-22h34l10 26 50 8Q180 176 222 140q18 6 38 0Q300 176 350 180l12-26h38V300H0Z"
        fill={CLAY.base}
      />
      <path
        d="M-4 204Q100 186 210 198Q320 172 404 196V304H-4Z"
        fill={RUST.base}
        stroke-width="2.5"
      />
      <Patch d="M0 262Q90 240 200 264T400 256V300H0Z" fill={RUST.shade} />
      <Patch
        d="M96 300Q130 246 232 230Q290 220 282 206Q284 196 312 192H330Q302 200 314 210Q330 236 262 250Q214 264 208 300Z"
        fill={SAND.base}
      />
      <Patch d={discs(CRATERS, 0.3)} fill={CLAY.base} />
      <Streak d="M232 241l9-2M256 235l9-2M279 228l7-3M296 218l1-4" color={SAND.light} width={3} />
    </>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="mars-cover"
        colors={["#2a1250", "#b03a62", "#ff9d36"]}
        glow={{ x: 250, y: 180, r: 160, color: ORANGE.light }}
      />
      <StarField sparkles={SPARKLES} />
      <Trails d="M112 78l-14 18M368 74l-12 16" />
      <Scene>
        <Moon x={62} y={92} size={0.5} tilt={-18} />
        <Meteor x={240} y={112} tilt={40} size={0.9} />
        <Meteor x={366} y={116} tilt={40} size={0.7} />
        <Land />
        <Ship x={320} y={194} size={1.15} />
        <Halo x={56} y={180} r={66} color={MINT.base} />
        <Arch x={56} y={226} size={1.3} tilt={-3} />
        <Pillar x={18} y={268} glyphs={1} size={1.4} tilt={-10} />
        <Rock x={76} y={280} size={1.4} />
        <Explorer x={166} y={274} size={2.65} tilt={3} pose="walk" />
        <At x={226} y={184}>
          <Halo x={0} y={0} r={30} color={MINT.light} />
          <Gem x={0} y={0} size={1.8} tilt={14} tone={MINT} />
          <Glints
            at={[
              [20, -18, 7],
              [26, 8, 4],
            ]}
          />
        </At>
      </Scene>
    </svg>
  );
}
