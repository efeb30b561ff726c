import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval } from "../../../../../kit/art/shapes";
import { GROUND, Room, Scene, Window } from "../../backdrops";
import { At, Child, Hero, Limb, puff, type Spot, Table } from "../../people";
import { Burst, Motion } from "./cues";

function SpilledLunch(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Burst y={-22} scale={1.5} />
      <At x={14} y={-30} tilt={32}>
        <path d={box(-38, -19, 76, 38, 7)} fill={SKY.base} />
        <path
          d={box(-31, -13, 36, 26, 4) + box(11, -13, 20, 26, 4)}
          fill={SKY.light}
          stroke-width="1.3"
        />
      </At>
      <path d="M40 12q-8-8 10-9q28-6 34 3q10 9-16 10q-22 4-28-4Z" fill={WHITE} />
      <At x={62} y={-6} tilt={-115}>
        <path d="M-9-12H9L7 12H-7Z" fill={PURPLE.base} />
      </At>
      <At x={-30} y={-8} tilt={-24}>
        <path d={oval(0, 0, 24, 9)} fill={WHITE} />
        <path d={oval(0, 0, 15, 4.5)} stroke-width="1" />
      </At>
      <path d={puff(-6, 7, 32, 7, 11)} fill={CORAL.base} />
      <Limb
        d="M-36 8q8-14 16-4t14-6t14 4t18 2M-24 11q6-14 16-4t16-2t8 7M-18-4q8-12 16-2t12-2"
        color={SUN.base}
        width={2.4}
      />
      <path d={oval(-10, -3, 5.5) + oval(12, 8, 5) + oval(-46, -32, 5)} fill={BROWN.shade} />
      <path
        d={oval(-48, 12, 3) + oval(32, 15, 3) + oval(56, -40, 3) + oval(-30, -48, 3)}
        fill={GREEN.base}
        stroke-width="1.3"
      />
    </At>
  );
}

export function DroppedTray(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach" tiled>
        <Window x={236} y={40} scale={0.75} />
      </Room>
      <Child
        x={186}
        y={148}
        scale={0.66}
        stance="upper"
        look="puffsPink"
        face="plain"
        facing="left"
      />
      <Child
        x={241}
        y={148}
        scale={0.66}
        stance="upper"
        look="bobGlasses"
        face="confused"
        facing="left"
      />
      <Child
        x={294}
        y={148}
        scale={0.66}
        stance="upper"
        look="patkaBlue"
        face="plain"
        facing="left"
      />
      <Table x={240} y={182} scale={0.78} width={200} cloth={MINT} />
      {[200, 250, 298].map((x) => (
        <path key={x} d={`M${x - 11} 142h22q-2 9-11 9t-11-9Z`} fill={WHITE} stroke-width="1.4" />
      ))}
      <SpilledLunch x={158} y={210} />
      <Motion d="M124 142q10 4 15 14M130 130q15 5 22 20" />
      <Hero
        x={62}
        y={GROUND}
        scale={1.15}
        look="curlsMint"
        wearing={{ top: ORANGE }}
        arms="bothOut"
      />
    </Scene>
  );
}
