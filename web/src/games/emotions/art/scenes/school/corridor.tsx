import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  ORANGE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Scene, Wash, Window } from "../../backdrops";
import {
  At,
  Child,
  Hero,
  Limb,
  LOOKS,
  type Look,
  PosedLegs,
  Shadow,
  type Spot,
} from "../../people";
import { Burst, Rays, SoundWaves } from "../cues";

function ToiletDoorway(): JSX.Element {
  return (
    <>
      <path d={box(4, 36, 104, 141, 3)} fill={PALE.wood} />
      <path d="M11 177V43h90V177Z" fill={PALE.blue} />
      <path d={box(16, 96, 20, 44, 4) + box(14, 91, 24, 7, 3)} fill={WHITE} />
      <path d="M18 142H66q0 16-17 20l3 13H24q4-16-6-33Z" fill={WHITE} />
      <path d={box(16, 136, 53, 7, 3)} fill={SKY.shade} />
    </>
  );
}

const PAPER =
  "M84 92V168C84 196 30 186 30 208C30 232 84 226 108 212S146 206 166 218S198 222 221 205";

function UnrolledPaper(): JSX.Element {
  return (
    <>
      <g stroke-linecap="butt">
        <Limb d={PAPER} color={WHITE} width={17} />
        <path d={PAPER} stroke={STEEL.shade} stroke-width="17" stroke-dasharray="1.3 20" />
      </g>
      <path d="M68 70H87q7 0 7 14v12H68Z" fill={WHITE} />
      <Patch d="M76 90H92.500v10H76Z" fill={WHITE} />
      <path d={oval(68, 83, 8, 13)} fill={WHITE} />
      <path d={oval(68, 83, 3, 5)} fill={BROWN.base} stroke-width="1.4" />
    </>
  );
}

export function PaperTrail(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Wash from={177} fill="#b9aeea" />
      </Room>
      <ToiletDoorway />
      <Child
        x={130}
        y={184}
        scale={0.66}
        look="cornrowsSky"
        facing="left"
        face="surprised"
        arms="pointDown"
      />
      <Child x={182} y={190} scale={0.66} look="bobGlasses" face="laughing" arms="pointDown" />
      <UnrolledPaper />
      <At x={256} y={183} scale={1.1}>
        <Shadow x={6} y={38} r={28} />
        <PosedLegs
          look={LOOKS.curlsMint}
          legs={[
            [
              [-6, 15],
              [-22, 17],
            ],
            [
              [7, 14],
              [10, 31],
            ],
          ]}
        />
        <Hero look="curlsMint" stance="upper" wearing={{ top: CORAL }} />
      </At>
      <Rays x={226} y={216} tilt={170} color={SUN.base} />
    </Scene>
  );
}

const PAIL: Tone = { base: "#b4c0e4", shade: "#8792c4", light: WHITE };

/** From the hips. Legs of the scene's own, so that the bucket stays on in every pose. */
function LegsWithBucket({ look }: { look: Look }): JSX.Element {
  const bucket = { x: 44, y: 8, tilt: -24 };
  return (
    <>
      <PosedLegs
        look={look}
        legs={[
          [
            [-3, 20],
            [-7, 42],
          ],
        ]}
      />
      <At {...bucket}>
        <path d={oval(0, 0, 23, 8)} fill={SLATE.shade} />
      </At>
      <Limb d="M7 0L26-8Q36-12 40-2l7 18" color={look.bottom} width={12} />
      <At {...bucket}>
        <Solid
          d="M-23 0a23 8 0 0 0 46 0L17 38Q0 46-17 38Z"
          tone={PAIL}
          lit={[-10, 14]}
          shine="M-15 13l3 21"
        />
        <Streak d="M-17 32Q0 40 17 32" color={PAIL.shade} width={1.6} />
        <Limb d="M-23 0a23 8 0 0 0 46 0" color={STEEL.base} width={2.5} />
        <Limb d="M-23 7C-26 34 26 34 23 7" color={CORAL.base} width={2} />
      </At>
    </>
  );
}

function Mop(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-24V-112" color={BROWN.base} width={3.5} />
      <Limb
        d="M0-24Q-12-18-16 0M0-24Q12-18 16 0M0-24Q-6-16-6 1M0-24Q6-16 6 1"
        color={CREAM.base}
        width={4.5}
      />
      <path d={box(-7, -30, 14, 9, 3)} fill={CORAL.base} />
    </At>
  );
}

export function StuckBucket(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <Window x={184} y={46} scale={0.8} />
      </Room>
      <Mop x={30} y={196} tilt={-10} />
      <Child
        x={234}
        y={186}
        scale={0.72}
        look="puffsPink"
        facing="left"
        face="surprised"
        arms="pointDown"
      />
      <Child
        x={280}
        y={232}
        scale={0.78}
        look="shortGlasses"
        facing="left"
        face="plain"
        arms="coverEars"
      />
      <Shadow x={112} y={226} r={50} />
      <Burst x={170} y={194} scale={2.3} fill={SUN.base} edge={ORANGE.shade} />
      <SoundWaves x={204} y={208} tilt={8} />
      <SoundWaves x={172} y={160} tilt={-80} />
      <At x={92} y={166} scale={1.22}>
        <LegsWithBucket look={LOOKS.shortDungarees} />
        <Hero look="shortDungarees" stance="upper" arms="open" />
      </At>
    </Scene>
  );
}
