import type { JSX } from "preact";
import { CORAL, SKY, SLATE, STEEL, SUN } from "../../../../../kit/art/palette";
import { box, oval, Patch } from "../../../../../kit/art/shapes";
import { Flower, Outdoors, PALE, Scene } from "../../backdrops";
import {
  Adult,
  type ArmPair,
  At,
  Hero,
  type LegPose,
  Limb,
  LOOKS,
  PosedLegs,
  Shadow,
  SKINS,
} from "../../people";
import { Motion } from "../cues";

const ON_THE_CHAINS: ArmPair = [
  [[-15, 14], [-27, 2], "fist"],
  [[15, 14], [27, 2], "fist"],
];
const PUSHING: ArmPair = [
  [[20, 23], [50, 29], "spread"],
  [[15, 16], [35, 19], "spread"],
];
const KICKING: LegPose[] = [
  [
    [10, 14],
    [22, 28],
  ],
  [
    [14, 11],
    [30, 21],
  ],
];

/** Hangs from `top` to the seat. */
function Chain({ x, top }: { x: number; top: number }): JSX.Element {
  const links = Array.from({ length: Math.round(-top / 8) + 1 }, (_, i) =>
    oval(x, 4 - i * 8, 2.8, 5),
  );
  return <path d={links.join("")} fill={STEEL.base} stroke={SLATE.base} stroke-width="1.5" />;
}

export function HighSwing(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(170, 216, 140, 18)} fill="#f8e3bd" />
        <Flower x={262} y={196} />
        <Flower x={280} y={200} fill={PALE.white} />
      </Outdoors>
      <Limb d="M34 14L46 190M288 14L298 190" color={CORAL.shade} width={5} />
      <Limb d="M34 14L6 226M288 14L316 226" color={CORAL.base} width={6} />
      <Shadow x={210} y={218} r={38} />
      <Motion d="M126 186q26 6 52-4M138 200q30 3 58-10" />
      <At x={208} y={148} tilt={-23}>
        <Chain x={-41} top={-160} />
        <Chain x={41} top={-128} />
        <path d={box(-48, 1, 96, 12, 5)} fill={SUN.base} />
        <PosedLegs look={LOOKS.braidsPurple} legs={KICKING} toes="up" />
        <Hero
          stance="upper"
          look="braidsPurple"
          wearing={{ hair: "bun" }}
          arms={ON_THE_CHAINS}
          holding={<g />}
        />
      </At>
      <Limb d="M26 14H296" color={SKY.base} width={8} />
      <Adult
        x={72}
        y={230}
        scale={0.96}
        tilt={7}
        look="dadBeard"
        wearing={{ skin: SKINS.tan, hairColor: LOOKS.braidsPurple.hairColor }}
        stance="walk"
        arms={PUSHING}
        face="amused"
        gaze={[3, 0]}
      />
    </Scene>
  );
}
