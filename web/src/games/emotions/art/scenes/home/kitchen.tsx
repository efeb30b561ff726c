import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Scene, Shelf } from "../../backdrops";
import { At, Hero, Pair, puff, type Spot, Table } from "../../people";
import { Fly, Stink } from "../cues";
import { MOULD, Tabletop } from "../props";

function MouldPatch(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={puff(0, 0, 8, 6, 8)} fill={MOULD.shade} stroke={MOULD.light} stroke-width="1.2" />
      <Streak d="M-7-4l-4-5M-2-6l-1-7M3-6l2-7M7-3l5-5" color="#2f6038" width={1.4} />
      <Streak d="M-3 0h.1M2 2h.1M3-2h.1" color={MOULD.light} width={2} />
    </At>
  );
}

function MouldySandwich(spot: Spot): JSX.Element {
  const slice = "M-40 0V-30C-54-52-24-58 0-53C24-58 54-52 40-30V0Z";
  return (
    <At {...spot}>
      <At y={15}>
        <path d={slice} fill={BROWN.base} />
      </At>
      <path
        d="M-45-4H45l3 10q-8 6-14 1q-6 9-14 1q-8 7-16 0q-8 9-16 0q-8 7-16 0q-10 7-20-2Z"
        fill={MOULD.shade}
      />
      <path d="M-20 0H14L-2 13Z" fill={SUN.shade} />
      <path d={slice} fill={BROWN.base} />
      <At y={-5} scale={0.85}>
        <Patch d={slice} fill="#cfdc92" />
      </At>
      <MouldPatch x={-22} y={-39} scale={1.4} tilt={-15} />
      <MouldPatch x={20} y={-16} scale={1.4} tilt={20} />
      <MouldPatch x={24} y={-48} tilt={15} />
      <MouldPatch x={-17} y={-13} scale={0.8} />
    </At>
  );
}

export function OldSandwich(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach" tiled>
        <Shelf x={44} y={36} of="jars" />
      </Room>
      <Table x={216} y={230} width={184} />
      <path d="M200 92v-9h36v9" stroke-width="5" />
      <path d={box(152, 92, 132, 66, 10)} fill={CORAL.base} />
      <path d={box(160, 99, 116, 56, 7)} fill={CORAL.light} />
      <path d="M154 146H282l8 20H146Z" fill={CORAL.shade} />
      <MouldySandwich x={218} y={150} scale={0.98} tilt={-5} />
      <Solid d="M144 165H292l-3 13q-2 6-8 6H155q-6 0-8-6Z" tone={CORAL} lit={[170, 166]} />
      <path d={box(208, 165, 20, 10, 2)} fill={SUN.base} />
      <Stink x={214} y={76} scale={1.1} tilt={-8} />
      <Fly x={284} y={62} facing="left" scale={1.2} />
      <Fly x={162} y={54} scale={1.1} />
      <Hero x={84} y={226} scale={1.15} look="redCurls" arms="holdOut" holding={<g />} />
    </Scene>
  );
}

const SLIME = "#b9e36a";

const CURDS: Tone = { base: "#f4f5c8", shade: "#d3dd8c", light: WHITE };

function MilkCarton(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-21-22l7-16v-6h28v6l7 16Z" fill={SKY.base} />
      <path d={box(-21, -22, 42, 58, 2)} fill={WHITE} />
      <path d="M-21 26h42v10h-42ZM-14-38h28" fill={SKY.base} />
      <g stroke-width="1.3" transform="rotate(-90)">
        <Pair>
          <path d="M5-10l4-7 2 9Z" fill={SUN.base} />
          <path d={oval(14, -5, 5, 3)} fill={SLATE.base} />
        </Pair>
        <path d={oval(0, 0, 11, 12)} fill={WHITE} />
        <path d={oval(0, 8, 12, 7)} fill={PINK.light} />
        <path d="M-4-3h.1M4-3h.1M-4 8h.1M4 8h.1" stroke-width="3" />
      </g>
    </At>
  );
}

export function SourMilk(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac" tiled>
        <Shelf x={50} y={36} of="jars" />
      </Room>
      <Patch d={puff(238, 116, 54, 62, 9)} fill="#c9ea8c88" />
      <Hero
        x={86}
        y={198}
        scale={1.3}
        stance="upper"
        look="spikyGreen"
        wearing={{ top: ORANGE }}
        arms="wave"
        holding={<MilkCarton x={31} y={-12} tilt={108} scale={0.85} />}
      />
      <Tabletop tone={PINK} />
      <path d="M204 168l6 60q22 6 44 0l6-60Z" fill={PALE.glass} />
      <Solid
        d="M206 190q6-10 14-4q10-12 20-2q12-6 18 5l-4 39q-22 6-44 0Z"
        tone={CURDS}
        lit={[220, 196]}
      />
      <Solid
        d="M230 124q13 2 11 15q8 8 0 15q6 9-1 15q9 12-4 20q-16 0-10-16q-8-8 0-16q-6-8 0-15Z"
        tone={CURDS}
        lit={[230, 150]}
      />
      <path
        d={
          puff(221, 203, 5, 4, 5) +
          puff(243, 200, 5, 5, 5) +
          puff(233, 218, 6, 4, 6) +
          puff(233, 160, 3, 3, 5) +
          puff(274, 224, 8, 4, 6)
        }
        fill={SLIME}
        stroke-width="1.2"
      />
      <Stink x={266} y={150} scale={1.1} />
      <Fly x={284} y={62} facing="left" scale={1.1} />
      <Fly x={216} y={62} scale={1.1} />
    </Scene>
  );
}
