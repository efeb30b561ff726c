import type { JSX } from "preact";
import {
  BROWN,
  CREAM,
  GREEN,
  ORANGE,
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
import { Rays } from "../cues";

const JAM = "#f5174f";

const SMEARS = [
  "M16 14q1-5 6-4q7-4 9 1q0 3-3 4q4 3 0 6q-3 1-3 4q-3 4-6 0q-6 0-4-5q-2-3 1-6Z",
  "M-22 18q2-4 6-1q5 0 4 5q4 4 0 6q-3 1-6-2q-5-1-3-4q-3-2-1-4Z",
  "M0 28q3-3 6-1q6-1 5 3t-6 3q-7 0-5-5Z",
  "M-1 7q0-4 5-3q5-2 5 2t-5 4q-5 1-5-3Z",
].join("");

/** Rounded and glossy, so that it cannot be taken for a cut. Keeps clear of the eyes and mouth. */
function JamSmears(): JSX.Element {
  return (
    <>
      <path d={SMEARS} fill={JAM} stroke="#b80f3c" stroke-width="1" />
      <Streak d="M-19 19h2M19 15q1-3 5-2M3 29h2M2 6h1" color={PINK.light} width={1.7} />
      <Streak d="M-15 24h.1M25 17h.1M21 21h.1M8 30h.1" color={SUN.light} width={1.4} />
    </>
  );
}

function JamSandwich(): JSX.Element {
  const slice = "M-17 17V-6C-27-22 27-22 17-6V17Z";
  return (
    <At x={19} y={-8} tilt={12}>
      <At x={5} y={9}>
        <path d={slice} fill={ORANGE.light} />
      </At>
      <path d={puff(3, 5, 19, 17, 9)} fill={JAM} stroke-width="1.4" />
      <At x={-2} y={-3}>
        <path d={slice} fill={BROWN.base} />
        <At scale={0.8}>
          <Patch d={slice} fill={CREAM.base} />
        </At>
        <Patch d={puff(3, 4, 5, 4, 5)} fill={JAM} />
      </At>
    </At>
  );
}

function JamJar(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M3-38l9-18" color={STEEL.base} width={3} />
      <path d={box(-18, -36, 36, 36, 8)} fill={JAM} />
      <path d={box(-15, -42, 30, 7, 3)} fill={SKY.light} />
      <path d={oval(0, -17, 13)} fill={WHITE} stroke-width="1.2" />
      <Patch d="M0-7C-13-16-8-25 0-23C8-25 13-16 0-7Z" fill={JAM} />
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
      <Rays x={24} y={-20} tilt={50} />
    </At>
  );
}

export function JamFace(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <path
          d={box(12, 158, 8, 28, 1) + box(300, 158, 8, 28, 1) + box(4, 154, 312, 9, 3)}
          fill={PALE.wood}
        />
      </Room>
      <Child x={48} y={156} scale={0.78} look="buzzHearingAid" face="laughing" arms="point" />
      <Child
        x={272}
        y={156}
        scale={0.78}
        look="redCurls"
        facing="left"
        face="laughing"
        arms="point"
      />
      <Hero
        x={152}
        y={234}
        scale={1.32}
        look="longYellow"
        wearing={{ skin: SKINS.golden, hair: "bun", pattern: undefined }}
        arms="holdOut"
        onHead={<JamSmears />}
        holding={
          <At y={12}>
            <JamSandwich />
          </At>
        }
      />
      <JamJar x={286} y={232} scale={1.1} />
      <Camera x={56} y={192} />
    </Scene>
  );
}
