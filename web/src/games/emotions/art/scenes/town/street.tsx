import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  MINT,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Fence, House, Outdoors, Scene, Street } from "../../backdrops";
import { At, Child, Hero, Limb, Pair, puff, Shadow, SKINS, type Spot } from "../../people";
import { Fly, Motion, Stink, Trail } from "../cues";
import { MOULD } from "../props";

function Carton(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-16, -26, 32, 26, 2)} fill={BROWN.light} />
      <Patch d="M-4-25h8v11h-8Z" fill={BROWN.base} />
    </At>
  );
}

function MovingVan(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={84} />
      <At x={-40} y={-104}>
        <path d={box(-30, -32, 60, 26, 9)} fill={CORAL.base} />
        <path d={box(-28, -13, 56, 13, 3)} fill={CORAL.light} />
        <Pair>
          <path d={box(24, -20, 12, 20, 5)} fill={CORAL.base} />
        </Pair>
      </At>
      <Carton x={16} y={-104} />
      <Carton x={15} y={-130} scale={0.7} tilt={-4} />
      <path d="M42-104v-28" />
      <path d="M31-128l5-16h12l5 16Z" fill={SUN.base} />
      <Solid
        d="M-72-104H44q10 0 14 10l12 32q14 4 14 16v30H-80V-96q0-8 8-8Z"
        tone={SKY}
        lit={[-40, -80]}
      />
      <path d="M24-94H48l12 32H24Z" fill={SKY.light} />
      <path d={box(-70, -98, 82, 60, 7)} fill={SKY.light} />
      <Child
        x={-26}
        y={-22}
        scale={0.62}
        facing="left"
        stance="upper"
        look="afroMint"
        arms="reachUp"
        face="plain"
        wearing={{ hair: "puffs", top: PINK }}
      />
      <Patch d="M-74-38H16v20H-74Z" fill={SKY.base} />
      <path d="M-68-38H10M20-56v36M26-52h8" />
      <path d={oval(79, -42, 4, 6)} fill={SUN.base} />
      <Pair>
        <path d={oval(48, -14, 14)} fill={SLATE.base} />
        <Patch d={oval(48, -14, 6)} fill={STEEL.base} />
      </Pair>
    </At>
  );
}

export function FriendMoves(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <House x={30} y={178} fill="#fff0c9" />
        <Patch d="M0 206Q180 200 320 156v50Q240 228 170 240H0Z" fill="#d3d1e2" />
        <Streak d="M130 222l24-4M178 213l22-5M286 186l20-6" color={WHITE} width={3} />
      </Outdoors>
      <MovingVan x={236} y={196} scale={0.95} tilt={-8} />
      <path
        d={puff(150, 194, 9, 6, 6) + puff(128, 202, 5, 4, 5)}
        fill={WHITE}
        stroke={STEEL.shade}
      />
      <Motion d="M130 152l20-3M124 166l28-4M134 178l20-3M166 88q-8 8-6 18" />
      <Hero x={64} y={228} scale={1.08} look="pigtailsOrange" stance="wheelchair" arms="wave" />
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

/** From the hips. The kit's legs change with the pose, and these shoes have to stay on. */
function BootAndSlipper(): JSX.Element {
  return (
    <>
      <Limb d="M-9 0l-4 30M9 0l5 45h8" color={SKINS.peach.base} width={9} />
      <Solid
        d="M-24 20H-3V54H-42C-44 42-32 40-24 38Z"
        tone={SUN}
        lit={[-22, 30]}
        shine="M-19 27v9"
      />
      <path d={box(-26, 17, 25, 6, 2) + box(-43, 51, 41, 6, 2)} fill={GREEN.shade} />

      <path d={box(4, 51, 46, 6, 3)} fill={WHITE} />
      <path d="M31 40C18 18 32 14 36 38ZM38 38C40 14 54 20 43 41Z" fill={PINK.light} />
      <path d="M7 51v-4q10 3 15-2C26 32 52 34 50 51Z" fill={PINK.base} />
      <Patch d={oval(35, 43, 1.6) + oval(43, 43, 1.6)} fill={INK} />
      <Patch d={oval(40, 47, 2.4, 1.8)} fill={WHITE} />
    </>
  );
}

export function OddShoes(): JSX.Element {
  return (
    <Scene>
      <Street />
      <Patch d={oval(160, 208, 68, 29)} fill="#fffbe0" />
      <Child x={38} y={224} scale={0.85} tilt={14} look="afroOrange" face="laughing" arms="point" />
      <Child
        x={284}
        y={224}
        scale={0.85}
        tilt={14}
        look="pigtailsOrange"
        wearing={{ top: MINT }}
        facing="left"
        face="laughing"
        arms="point"
      />
      <Trail d="M104 184l16 12M220 184l-10 8" />
      <At x={160} y={164} scale={1.12}>
        <BootAndSlipper />
        <Hero look="ponytailHearingAid" stance="upper" wearing={{ outfit: "dress" }} />
      </At>
    </Scene>
  );
}
