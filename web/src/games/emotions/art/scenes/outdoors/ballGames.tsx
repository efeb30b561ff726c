import type { JSX } from "preact";
import { CORAL, INK, ORANGE, SLATE, STONE, SUN, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Fence, Outdoors, Scene } from "../../backdrops";
import {
  At,
  Ball,
  Child,
  Hero,
  type LegPose,
  Limb,
  LOOKS,
  PosedLegs,
  Shadow,
  type Spot,
} from "../../people";
import { Motion, rays, Speech } from "../cues";

export function LeftOut(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Fence />
        <Patch d={oval(232, 210, 106, 27)} fill="#f8e3bd" />
      </Outdoors>
      <Child x={234} y={196} scale={0.66} look="afroMint" face="laughing" arms="reachUp" />
      <Child
        x={291}
        y={226}
        scale={0.72}
        look="shortBlond"
        face="laughing"
        facing="left"
        stance="run"
        arms="reachUp"
      />
      <Motion d="M252 104q0-12 6-20M290 84q8 10 8 22" />
      <Ball x={274} y={90} scale={1.25} tone={SUN} />
      <Child x={170} y={224} scale={0.95} look="bobRed" face="bored" facing="left" arms="wave" />
      <Speech x={128} y={42} speaker="right">
        <Ball y={18} scale={1.3} tone={SUN} />

        <Streak d={`${oval(0, 0, 23)}M16-16L-16 16`} color={CORAL.shade} width={4.5} />
      </Speech>
      <Hero x={56} y={226} scale={1.05} look="redCurls" />
    </Scene>
  );
}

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
