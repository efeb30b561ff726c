import type { JSX } from "preact";
import { BROWN, CORAL, CREAM, ORANGE, STEEL, SUN, type Tone } from "../../../../../kit/art/palette";
import { box, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Fence, Outdoors, Room, Scene, Shelf } from "../../backdrops";
import { At, Hero, Limb, puff, Shadow, type Spot, Table } from "../../people";
import { Fly, Stink } from "./effects";

const MOULD: Tone = { base: "#9cc45a", shade: "#5f9146", light: "#d8e8b8" };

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

function FishHead(): JSX.Element {
  return (
    <>
      <path d="M10-13Q28-12 34-2l-7 3 6 3Q24 13 10 13Q15 0 10-13Z" fill="#8fb8ad" />
      <path d="M18-7l5 5M23-7l-5 5" stroke-width="1.6" />
    </>
  );
}

function FishBones(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb
        d="M-24 0H12M1-11q5 11 0 22M-8-10q5 10 0 20M-17-7q4 7 0 14"
        color={CREAM.base}
        width={2.2}
      />
      <path d="M-23 0l-14-11q4 11 0 22Z" fill="#8fb8ad" />
      <FishHead />
    </At>
  );
}

function OldFish(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M14-13Q-10-18-24-3l-13-8q4 11 0 22l13-8Q-10 18 14 13Z" fill={MOULD.base} />
      <Streak d="M2-7q-4 4 0 7q-4 4 0 7M-8-4q-4 4 0 8" color={MOULD.shade} width={1.6} />
      <FishHead />
    </At>
  );
}

function BinLid(): JSX.Element {
  return (
    <At x={32} y={-18} tilt={-30}>
      <path d="M-9-12v-8H9v8" stroke-width="3.5" />
      <Solid d="M-36-2Q0-24 36-2Z" tone={STEEL} lit={[-10, -10]} />
      <path d={box(-40, -3, 80, 7, 3)} fill={STEEL.shade} />
    </At>
  );
}

export function StinkyBin(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#ebe7ee">
        <Fence />
      </Outdoors>
      <Patch d={puff(232, 96, 58, 44, 9)} fill="#cfe38c99" />
      <Shadow x={222} y={226} r={52} />
      <path d={puff(222, 146, 40, 12, 9)} fill={MOULD.shade} />
      <FishBones x={222} y={118} tilt={-80} scale={1.05} />
      <OldFish x={256} y={130} tilt={-38} />
      <OldFish x={192} y={134} tilt={-30} facing="left" scale={0.9} />
      <Solid d="M178 152h88l-8 74H186Z" tone={STEEL} lit={[196, 170]} />
      <Streak d="M198 168l3 48M222 168v48M246 168l-3 48" color={STEEL.shade} />
      <path d={box(173, 148, 98, 10, 4)} fill={STEEL.shade} />
      <path
        d="M228 148h28v18q-4 6-8 0v-5q-3-4-6 0v14q-4 6-8 0v-15q-6 0-6-12Z"
        fill={MOULD.base}
        stroke-width="1.5"
      />
      <FishBones x={282} y={222} scale={0.8} tilt={-8} />
      <Stink x={240} y={80} />
      <Fly x={292} y={84} facing="left" scale={1.15} />
      <Fly x={196} y={34} scale={1.1} />
      <Fly x={294} y={164} facing="left" tilt={-20} />
      <Hero
        x={84}
        y={224}
        scale={1.12}
        look="gingerStripes"
        arms="reachUp"
        holding={<BinLid />}
        wearing={{ top: ORANGE }}
      />
    </Scene>
  );
}
