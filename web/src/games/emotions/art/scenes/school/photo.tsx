import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Scene } from "../../backdrops";
import { At, Child, Hero, Limb, puff, SKINS, type Spot } from "../../people";
import { Rays, Splat } from "../cues";

/** A berry's colour, so that it cannot be taken for blood. */
const JAM = { base: "#e0409a", shade: "#a81f72", light: PINK.light };

/** In lopsided patches, so that it is neither a smile nor a frown. */
function JamSmears(): JSX.Element {
  const smears = [
    "M-13 17q1-7 8-4q6 2 11-1q5-1 8-5q7-4 10 2q1 4-4 7q3 6-3 9q-3 1-4 4v5a2.6 2.6 0 0 1-5.2 0v-3q-4 2-7 1v7a3 3 0 0 1-6 0v-9q-10-1-8-7q-3-3 .2-6Z",
    puff(-24, 12, 4, 5, 5),
  ];
  return (
    <>
      <path d={smears.join("")} fill={JAM.base} stroke={JAM.shade} stroke-width="1.2" />
      <Streak d="M-10 18q1-3 4-2M15 11q3-3 6-1M-2 34v4M-25 10h1" color={JAM.light} width={1.8} />
      <Streak d="M-7 25h.1M3 19h.1M9 24h.1M14 18h.1M0 27h.1" color={SUN.light} width={1.4} />
    </>
  );
}

function Drips(): JSX.Element {
  return (
    <>
      <Splat x={-4} y={4} scale={0.6} fill={JAM.base} />
      <Splat x={9} y={17} scale={0.35} fill={JAM.base} />
    </>
  );
}

function BittenBread(): JSX.Element {
  return (
    <At x={13} y={-4} tilt={12}>
      <path d="M-16 17V-1q8 1 7-7q8-1 5-10C16-21 25-13 16-5V17Z" fill={CREAM.base} />
      <Streak d="M-14 15H14V-6C21-13 12-18-1-16" color={BROWN.base} width={3} />
      <Patch d={puff(2, 2, 8, 9, 7)} fill={JAM.base} />
      <Streak d="M1-3q3-2 5 1" color={JAM.light} width={1.8} />
    </At>
  );
}

function JamJar(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M3-38l9-18" color={STEEL.base} width={3} />
      <path d={box(-18, -36, 36, 36, 8)} fill={JAM.base} />
      <path d={box(-15, -42, 30, 7, 3)} fill={SKY.light} />
      <path d={oval(0, -17, 13)} fill={WHITE} stroke-width="1.2" />
      <Patch d="M0-7C-13-16-8-25 0-23C8-25 13-16 0-7Z" fill={CORAL.shade} />
      <Streak d="M-5-23l5 1 5-1M0-22v-5" color={GREEN.shade} width={2.6} />
      <Streak d="M-3-17h.1M3-17h.1M0-12h.1" color={SUN.light} width={1.6} />
    </At>
  );
}

function Camera(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0 16l-18 40M0 16l18 40M0 16v40" color={STEEL.shade} width={3} />
      <path d={box(-10, -25, 22, 12, 3)} fill={SUN.light} />
      <path d={box(-27, -17, 54, 35, 6)} fill={SLATE.base} />
      <path d={oval(3, 1, 13)} fill={STEEL.base} />
      <path d={oval(3, 1, 8)} fill={SKY.shade} />
      <Patch d={oval(0, -2, 2.4) + box(-22, -12, 8, 5, 1)} fill={WHITE} />
      <Rays y={-24} />
    </At>
  );
}

export function JamFace(): JSX.Element {
  const classmate = { face: "amused", scale: 0.68 } as const;
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <path
          d={box(12, 134, 8, 50, 1) + box(300, 134, 8, 50, 1) + box(4, 129, 312, 9, 3)}
          fill={PALE.wood}
        />
      </Room>
      <Child {...classmate} x={44} y={130} look="buzzHearingAid" gaze={[3, 1]} arms="point" />
      <Child
        {...classmate}
        x={256}
        y={130}
        look="redCurls"
        facing="left"
        gaze={[3, 1]}
        arms="point"
      />
      <Child
        {...classmate}
        x={66}
        y={236}
        scale={0.66}
        look="afroMint"
        gaze={[3, -1.5]}
        arms="pointUp"
      />
      <Hero
        x={152}
        y={234}
        scale={1.3}
        look="longYellow"
        wearing={{ skin: SKINS.golden, hair: "bun", pattern: undefined }}
        arms="holdOut"
        onSkin={<JamSmears />}
        onBody={<Drips />}
        holding={<BittenBread />}
      />
      <JamJar x={212} y={236} scale={0.9} />
      <Camera x={284} y={184} facing="left" />
    </Scene>
  );
}
