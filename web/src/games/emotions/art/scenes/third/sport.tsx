import type { JSX } from "preact";
import {
  CORAL,
  INK,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  STONE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, Scene, Wash } from "../../backdrops";
import { At, Child, Hero, Limb, LOOKS, Shadow, type Spot } from "../../people";
import type { LegPose } from "../../people/stances";
import { PosedLegs, rays } from "./parts";

const STRIP = {
  outfit: "tee",
  top: CORAL,
  bottom: WHITE,
  shorts: true,
  pattern: "stripes",
  shoes: SLATE.base,
} as const;
const KICKING: LegPose[] = [
  [
    [0, 15],
    [-1, 30],
  ],
  [
    [14, 10],
    [30, 12],
  ],
];

function Football(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 18)} fill={WHITE} />
      <Patch d="M0-7l7 5-3 8h-8l-3-8Z" fill={INK} />
      {[0, 72, 144, 216, 288].map((tilt) => (
        <At key={tilt} tilt={tilt}>
          <path d="M0-6v-7l-5-4q5-2 10 0l-5 4" fill={INK} stroke-width="1.2" />
        </At>
      ))}
    </At>
  );
}

function Goal(): JSX.Element {
  return (
    <>
      <Patch d="M206 92l92-8 18 30v92l-18 10-92-14Z" fill="#ffffff88" />
      <Streak
        d="M222 91q6 50 0 108M238 90q10 50 0 110M254 88q14 52 0 113M270 87q18 52 0 115M286 86q22 52 0 117M298 84l18 30v92L206 198M206 108l104-4M206 126q60 4 110-4M206 144H316M206 162q60-2 110 4M206 180l110 6"
        color={STONE.shade}
        width={1.2}
      />
      <Limb d="M206 204V92l92-8V218" color={WHITE} width={5} />
    </>
  );
}

export function FirstGoal(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#a9e28f" />
      <Streak d="M150 196l170 26" color={WHITE} width={3} />
      <Goal />
      <Child x={32} y={220} scale={0.56} look="afroOrange" face="happy" wearing={STRIP} />
      <Child x={70} y={182} scale={0.5} look="bobGlasses" face="happy" wearing={STRIP} />
      <Patch d="M188 200Q206 146 254 122l10 32Q216 164 188 200Z" fill="#ffd23fcc" />
      <path d="M192 174q14-28 40-42M206 186q14-16 32-24" />
      <At x={262} y={136}>
        <Streak d={rays([-20, 20, 60, 100, 140, 180], 26, 34)} color={ORANGE.shade} width={3} />
        <Football scale={1.15} />
      </At>
      <At x={140} y={192} scale={1.05}>
        <Shadow y={36} r={28} />
        <PosedLegs look={{ ...LOOKS.ponytailSky, ...STRIP }} legs={KICKING} />
        <Hero look="ponytailSky" stance="upper" wearing={STRIP} />
      </At>
    </Scene>
  );
}

function Scooter(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M38-10L26-84" color={STEEL.base} width={5} />
      <Limb d="M12-82l28-5" color={CORAL.base} width={6} />
      <Limb d="M-36-12H18l16-16" color={CORAL.base} width={7} />
      {[-38, 38].map((x) => (
        <g key={x}>
          <path d={oval(x, -8, 12)} fill={SLATE.base} />
          <path d={oval(x, -8, 5.5)} fill={SUN.base} />
        </g>
      ))}
      <path d="M-60-22q-8 16 2 32M-54-18q-6 12 2 23" stroke-width="1.6" />
    </At>
  );
}

function Helmet(): JSX.Element {
  return (
    <>
      <Solid d="M-37-15C-38-58 38-58 37-15Q0-31-37-15Z" tone={SKY} lit={[-12, -38]} />
      <path d="M-16-32l3-7M0-34v-8M16-32l-3-7" stroke-width="3" />
    </>
  );
}

/** Longer than the kit's legs, to lift the knee clear of the arms. */
function SprawledLegs(): JSX.Element {
  const { skin } = LOOKS.braidsPurple;
  return (
    <>
      <Limb d="M4 4l18 5h14" color={skin.base} width={10} />
      <Limb d="M10 2L54-22 72 2" color={skin.base} width={13} />
      <Limb d="M4 3L22-5" color={SKY.shade} width={14} />
      <path d="M34 15V5q1-8 6-7t5 8v9ZM65 3q4-6 12-5q11 2 11 12H67Z" fill={CORAL.shade} />
      <At x={54} y={-20}>
        <Patch d={oval(0, 0, 8, 7)} fill={CORAL.base} />
        <Streak d="M-5 0l5-4M-3 3l7-6M2 4l3-3" color="#b8203c" width={1.4} />
        <Streak d={rays([-25, 10, 45, 80], 14, 23)} color={CORAL.shade} width={2.4} />
      </At>
    </>
  );
}

export function GrazedKnee(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Bush x={296} y={178} />
        <Bush x={20} y={178} />
        <Wash from={186} fill="#ebe7ee" />
        <path d="M0 186H320" />
      </Outdoors>
      <path d="M236 110Q200 50 132 84" stroke-dasharray="5 7" />
      <path d="M137 73l-7 12 14 2" />
      <Shadow x={250} y={222} r={56} />
      <Scooter x={254} y={196} facing="left" tilt={30} />
      <Solid d="M186 230q0-18 14-18t16 18Z" tone={STONE} lit={[196, 216]} />
      <At x={68} y={208} scale={1.25}>
        <Shadow x={22} y={12} r={52} />
        <SprawledLegs />
        <Hero look="braidsPurple" stance="upper" wearing={{ outfit: "tee" }} onHead={<Helmet />} />
      </At>
    </Scene>
  );
}
