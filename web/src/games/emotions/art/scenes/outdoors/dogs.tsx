import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  INK,
  SKY,
  SLATE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, Park, Scene, Wash } from "../../backdrops";
import { At, Dog, Hero, Limb, Shadow, type Spot } from "../../people";
import { Droplet, Fly, Motion, Stink } from "../cues";

function BarkingHead(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M4-24Q2-48-14-46Q-14-30-8-20Z" fill={BROWN.shade} />
      <path d="M10 0L46 2 38 28 4 22Z" fill="#7a2444" />
      <path d="M14 18q16-6 28 4l-6 8Z" fill={BLUSH} stroke-width="1.3" />
      <path d="M34 3l4 8 4-8M24 4l3 6 4-6" fill={WHITE} stroke-width="1.2" />
      <Solid
        d="M-28 0C-30-34 16-38 24-16L50-18Q60-4 48 3L18 5Q8 10 16 19L40 27Q42 38 28 37L0 30Q-26 26-28 0Z"
        tone={BROWN}
        lit={[0, -18]}
      >
        <Patch d="M24-15L49-17Q58-4 47 2L18 4Q16-8 24-15Z" fill={BROWN.light} />
      </Solid>
      <path d="M-8-24C-30-38-52-14-42 4C-30 8-16-8-8-24Z" fill={BROWN.shade} />
      <path d={oval(51, -14, 7, 5.5)} fill={INK} />
      <path d={oval(7, -11, 6.5, 7)} fill={WHITE} stroke-width="1.4" />
      <Patch d={oval(9, -10, 3.4)} fill={INK} />
      <path d="M-2-23l17 6" stroke-width="3.2" />
    </At>
  );
}

export function BarkingDog(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Bush x={16} y={180} />
        <Wash from={204} fill="#ebe7ee" />
      </Outdoors>
      <Limb d="M290 160q26-8 20-40" color={BROWN.base} width={9} />
      <Limb d="M286 170l8 30h-10M266 172l-2 28h-8" color={BROWN.shade} width={14} />
      <Solid
        d="M222 90L268 72Q302 130 300 170Q280 196 254 178Q226 140 222 90Z"
        tone={BROWN}
        lit={[240, 100]}
      />
      <Limb d="M228 108q26 2 42-20" color={CORAL.base} width={7} />
      <path d="M160 166H324v9H160ZM160 196H324v9H160Z" fill={CREAM.shade} />
      {[166, 193, 220, 247, 274, 301].map((x) => (
        <path key={x} d={`M${x} 218V152l9-11 9 11v66Z`} fill={CREAM.base} />
      ))}
      {[204, 252].map((x) => (
        <At key={x} x={x} y={144}>
          <Limb d="M22-20L2-4" color={BROWN.base} width={15} />
          <path d={`${oval(0, 0, 13, 10)}M-4 3v6M4 3v6`} fill={BROWN.light} />
        </At>
      ))}
      <BarkingHead x={238} y={66} facing="left" scale={1.2} tilt={6} />
      <Limb
        d="M164 62l-12-12-2 9-14-12M166 86l-14-4 2 9-20-3M172 108l-14 4 6 7-18 8"
        color={SUN.base}
        width={3}
      />
      <Hero x={72} y={228} scale={1.08} look="curlsMint" />
    </Scene>
  );
}

const MUD: Tone = { base: "#94592f", shade: "#6f3f22", light: "#c58d5c" };

/** Legs of the scene's own, so that the shoe stays in the air in every pose. */
function LegsWithDirtyShoe(): JSX.Element {
  return (
    <>
      <Limb d="M-7 0l-2 29M7 0Q30-16 38-5" color={SLATE.base} width={11.5} />
      <path d="M-2 38V28q-7-3-13 1q-11 1-11 9Z" fill={SUN.base} />
      <Limb d="M55 22q4 6 2 14M70 12q5 10 2 22" color={MUD.base} width={2.5} />
      <At x={46} y={6} tilt={-35} scale={1.2}>
        <path d="M-10 7V-8q7 2 13-3q4 5 14 6q11 2 11 12Z" fill={SUN.base} />
        <path d={box(-11, 4, 40, 6, 3)} fill={WHITE} />
        <path d="M1-4l3-4M6-2l3-4" stroke-width="1.3" />
        <path
          d="M-4 11q2-5 7-3q4-5 8-2q4-1 5-5q5-3 9 0q7 4 4 11q-4 5-9 2q-5 4-11 0q-10 4-13-3Z"
          fill={MUD.base}
          stroke-width="1.4"
        />
      </At>
    </>
  );
}

export function DogMess(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Dog x={274} y={192} scale={0.9} />
      <Shadow x={86} y={220} r={28} />
      <At x={92} y={174} scale={1.25}>
        <LegsWithDirtyShoe />
      </At>
      <At x={190} y={228}>
        <path d="M-44-2q-4-10 12-11h36V0Q-30 4-44-2Z" fill={MUD.base} />
        <Solid d={box(-16, -15, 56, 16, 8)} tone={MUD} lit={[0, -12]} />
        <Solid d={box(-8, -27, 41, 14, 7)} tone={MUD} lit={[0, -24]} />
        <Solid d="M2-26q-4-9 7-11q6-2 5-8q15 8 11 19Z" tone={MUD} lit={[8, -34]} />
        <Patch d={oval(-54, 2, 4, 2) + oval(49, 0, 4, 2)} fill={MUD.base} />
      </At>
      <Stink x={202} y={174} scale={0.9} />
      <Fly x={180} y={108} tilt={-15} />
      <Fly x={228} y={112} facing="left" tilt={20} />
      <Hero x={92} y={174} scale={1.25} stance="upper" look="buzzHearingAid" arms="open" />
    </Scene>
  );
}

const DRIBBLE = "#bfeaff";

const FUR: Tone = { base: "#f0bd6c", shade: "#d99a45", light: CREAM.base };

function BigDog(): JSX.Element {
  return (
    <>
      <Shadow x={236} y={225} r={56} />
      <Limb d="M272 204q30-6 26-42" color={FUR.base} width={10} />
      <Motion d="M284 160q-2 8 0 14M310 160q4 10 0 20" />
      <Solid
        d="M198 128L240 112C260 150 290 180 280 222H214Q190 180 198 128Z"
        tone={FUR}
        lit={[214, 150]}
      >
        <Patch d={oval(212, 168, 12, 26)} fill={CREAM.base} />
      </Solid>
      <path d="M268 186C240 176 232 200 244 214q-16 0-14 11h46" fill={FUR.base} />
      <Limb d="M208 184l-4 34" color={FUR.base} width={14} />
      <path d={oval(200, 220, 13, 7)} fill={CREAM.base} />
      <Limb d="M200 142q24 4 44-16" color={SKY.shade} width={6} />
      <path d="M204 122Q186 130 172 134Q176 150 214 138Z" fill={CREAM.base} />
      <path d={oval(214, 102, 34, 33)} fill={FUR.base} />
      <path d="M170 112L212 110Q206 132 176 135Z" fill="#6b1f3d" />
      <path d="M200 90Q180 88 166 90C154 96 158 118 176 118Q200 122 214 108" fill={CREAM.base} />
      <path d={oval(165, 94, 8, 6.5)} fill={INK} />
      <path d={oval(205, 87, 7, 8)} fill={WHITE} stroke-width="1.4" />
      <Patch d={oval(203, 88, 4.5, 5)} fill={INK} />
      <Patch d={oval(202, 86, 1.5) + oval(163, 92, 2.4, 1.4)} fill={WHITE} />
      <path d="M222 72C250 62 268 104 254 126C236 136 224 106 222 72Z" fill={BROWN.shade} />
    </>
  );
}

function WetCheek(): JSX.Element {
  return (
    <>
      <Streak d="M13 12q5 1 8-3M17 18q5 0 8-4" color={DRIBBLE} width={2.4} />
      <Droplet x={22} y={27} scale={0.9} fill={DRIBBLE} />
      <Droplet x={23} y={42} fill={DRIBBLE} />
    </>
  );
}

export function DogLick(): JSX.Element {
  return (
    <Scene>
      <Park />
      <BigDog />
      <Hero x={108} y={228} scale={1.1} look="cornrowsSky" onHead={<WetCheek />} />
      <path
        d="M194 122C170 124 156 124 148 108C140 94 124 102 130 118C140 146 176 142 194 122Z"
        fill={BLUSH}
      />
      <Streak d="M139 114q12 21 38 15" color={CORAL.shade} width={1.8} />
      <path d="M152 137q5 6 3 18c0 8 10 8 9 0q-3-10 3-17Z" fill={DRIBBLE} stroke-width="1.4" />
      <Droplet x={161} y={176} scale={1.2} fill={DRIBBLE} />
      <Droplet x={178} y={158} fill={DRIBBLE} />
      <Droplet x={156} y={72} tilt={200} fill={DRIBBLE} />
      <Droplet x={172} y={72} tilt={225} fill={DRIBBLE} />
      <path d={oval(162, 220, 18, 4)} fill={DRIBBLE} stroke-width="1.4" />
    </Scene>
  );
}
