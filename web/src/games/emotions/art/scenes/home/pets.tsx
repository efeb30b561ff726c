import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  INK,
  MINT,
  ORANGE,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { PALE, Picture, Room, Rug, Scene, Window } from "../../backdrops";
import { Adult, At, Hero, Limb, LOOKS, Pair, Shadow, type Spot } from "../../people";
import { Burst, Note } from "../cues";

function Puppy(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M18 38q18-2 18-20" color={ORANGE.light} width={6} />
      <path d={oval(0, 36, 21, 22)} fill={ORANGE.light} />
      <At tilt={-8}>
        <path d={oval(0, 0, 26, 23)} fill={ORANGE.light} />
        <Patch d={oval(11, -4, 9, 10)} fill={ORANGE.base} />
        <Patch d={oval(0, 10, 13, 10)} fill={WHITE} />
        <path d="M-4 14v5q4 6 8 0v-5" fill={BLUSH} stroke-width="1.4" />
        <Pair>
          <path d="M15-20C36-24 42 12 30 14C21 14 22-6 15-20Z" fill={BROWN.base} />
          <Patch d={oval(10, -3, 4, 4.6)} fill={INK} />
          <Patch d={oval(9, -5, 1.5)} fill={WHITE} />
          <path d="M0 7v4q4 6 9 0" stroke-width="1.5" />
        </Pair>
        <Patch d={oval(0, 6, 5, 3.5)} fill={INK} />
      </At>
      <Pair>
        <path d="M0 30l15-7v14Z" fill={CORAL.base} />
      </Pair>
      <path d={oval(0, 30, 3.5)} fill={CORAL.shade} />
    </At>
  );
}

export function NewPuppy(): JSX.Element {
  const lid = (
    <At x={20} y={-10} tilt={-22}>
      <Solid d="M-36 0Q0-30 36 0Z" tone={BROWN} lit={[-6, -12]} />
      <path d={box(-39, -2, 78, 7, 3)} fill={BROWN.light} />
      <Pair>
        <path d="M0-16C22-38 26-10 0-16Z" fill={CORAL.base} />
      </Pair>
    </At>
  );
  return (
    <Scene>
      <Room tint="pink">
        <Picture x={40} y={36} />
        <Rug fill="#c8e4f7" />
      </Room>
      <Burst x={176} y={150} scale={3.4} fill="#fff2ae" />
      <Adult x={274} y={220} look="dadShort" facing="left" arms="wave" holding={lid} />
      <Shadow x={178} y={228} r={48} />
      <Puppy x={176} y={140} scale={1.08} />
      <Solid d="M132 186h92l-7 36q-2 6-8 6H147q-6 0-8-6Z" tone={BROWN} lit={[150, 194]} />
      <Streak
        d="M140 202h76M142 215h72M152 192l2 33M169 192l1 33M187 192l-1 33M204 192l-2 33"
        color={BROWN.light}
        width={1.8}
      />
      <path d={box(127, 182, 102, 10, 5)} fill={BROWN.light} />
      <At x={176} y={186}>
        <Pair>
          <path d={`${oval(17, 0, 9, 7.5)}M14 3v4M20 3v4`} fill={WHITE} />
        </Pair>
      </At>
      <Hero x={66} y={224} scale={1.08} look="ponytailSky" />
    </Scene>
  );
}

function CurledCat(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-30 12C-40-26 40-36 44 0Q44 16 20 16Z" tone={ORANGE} lit={[8, -14]}>
        <Streak d="M6-19l-1 10M17-19l-3 10M28-15l-5 9" color={ORANGE.shade} />
      </Solid>
      <Limb d="M40 2Q42 20 6 16" color={ORANGE.base} width={8} />
      <Streak d="M12 16.5L6 16" color={CREAM.base} width={8} />
      <At x={-25} y={-1} tilt={-8}>
        <Pair>
          <path d={oval(9, 16, 8, 4.5)} fill={CREAM.base} />
          <path d="M4-13l13-11 2 19Z" fill={ORANGE.base} />
          <Patch d="M10-13l5-5 1 9Z" fill={BLUSH} />
        </Pair>
        <path d={oval(0, 0, 20, 16)} fill={ORANGE.base} />
        <Patch d={oval(0, 8, 10, 6.5)} fill={CREAM.base} />
        <Streak d="M0-14v5M-5-13v3M5-13v3" color={ORANGE.shade} width={2} />
        <Pair>
          <path d="M5-1q4 4 9 0M0 6q2 5 6 2M15 5l11-2M15 8l10 3" stroke-width="1.5" />
        </Pair>
        <Patch d="M-3 3h6L0 7Z" fill={CORAL.shade} />
      </At>
    </At>
  );
}

export function PurringCat(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach">
        <Window x={274} y={62} curtains={PALE.green} />
        <Picture x={44} y={56} />
        <Rug fill={PALE.yellow} />
      </Room>
      <At x={160}>
        <Solid d={box(-68, 82, 136, 120, 32)} tone={MINT} lit={[-20, 100]} />
        <path d={box(-62, 180, 124, 38, 8)} fill={MINT.base} />
        <Pair>
          <path d={box(58, 214, 12, 12, 2)} fill={BROWN.shade} />
          <path d={box(58, 152, 26, 66, 12)} fill={MINT.shade} />
          <Limb d="M12 170l6 20-1 24" color={LOOKS.curlsYellow.bottom} width={16} />
          <path d="M9 226v-8q8-6 15-1q10 2 10 9Z" fill={CORAL.shade} />
        </Pair>
      </At>
      <Hero
        x={160}
        y={166}
        scale={1.25}
        look="afroOrange"
        stance="upper"
        arms="hold"
        wearing={{ top: VIOLET }}
      />
      <CurledCat x={160} y={174} scale={1.2} />
      <Streak d="M94 164q-6 10 0 20M86 160q-9 14 0 28" color={WHITE} width={3} />
      <Note color={ORANGE.shade} x={56} y={168} tilt={-12} />
      <Note color={ORANGE.shade} x={34} y={146} tilt={8} scale={1.2} />
      <Note color={ORANGE.shade} x={60} y={128} scale={0.85} />
    </Scene>
  );
}
