import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  INK,
  MINT,
  ORANGE,
  SKY,
  SLATE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Garden, PALE, Park, Picture, Room, Rug, Scene, Window } from "../../backdrops";
import { At, Hero, Limb, LOOKS, Pair, Shadow, type Spot } from "../../people";
import { Droplet, Trail } from "./cues";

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

function Note(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Streak d="M4 0V-18q2 6 8 7" color={ORANGE.shade} width={2.6} />
      <Patch d={oval(0, 0, 5.3, 4.2)} fill={ORANGE.shade} />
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
      <Note x={56} y={168} tilt={-12} />
      <Note x={34} y={146} tilt={8} scale={1.2} />
      <Note x={60} y={128} scale={0.85} />
    </Scene>
  );
}

function Wasp(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M6-6C-26-20-22-46-8-38Q4-30 6-6ZM8-6C0-34 16-48 21-35Q22-22 8-6Z" fill="#f2fbff" />
      <path d="M4 8l-3 11M10 8l1 11M15 7l5 9M26-10q0-10 7-13M31-8q4-8 11-7" stroke-width="1.6" />
      <path d="M-35 3l-15 8 16-1Z" fill={INK} />
      <path d="M2 0C-2-18-30-14-38 8C-20 22 0 16 2 0Z" fill={SUN.base} />
      <path d="M-10-9q-4 11 1 20M-22-6q-3 10 1 19" stroke-width="5.5" />
      <path d={oval(9, 0, 9)} fill={SLATE.shade} />
      <path d={oval(26, 0, 12)} fill={SUN.base} />
      <path d={oval(28, -2, 5)} fill={WHITE} stroke-width="1.2" />
      <Patch d={oval(30, -1, 2.6)} fill={INK} />
      <path d="M23-8l11 3M27 7h5" stroke-width="1.6" />
    </At>
  );
}

export function BuzzingWasp(): JSX.Element {
  return (
    <Scene>
      <Garden />
      <Trail d="M196 116C170 160 36 150 36 100C36 30 180 16 214 44" />
      <Trail d="M270 104C270 150 210 166 150 150M270 70C250 10 130 34 74 60C40 78 50 120 90 130" />
      <Hero x={122} y={228} scale={1.15} look="gingerStripes" />
      <Wasp x={226} y={90} scale={1.25} facing="left" tilt={8} />
      <Streak
        d="M258 58l3-8 5 4 3-8 5 4 3-8M272 80l6-6 3 6 6-6 3 6 6-6M232 120l7 4-4 5 7 4-4 5"
        color={ORANGE.shade}
        width={2.4}
      />
    </Scene>
  );
}

const FUR: Tone = { base: "#f0bd6c", shade: "#d99a45", light: CREAM.base };
const DRIBBLE = "#bfeaff";

function BigDog(): JSX.Element {
  return (
    <>
      <Shadow x={236} y={225} r={56} />
      <Limb d="M272 204q30-6 26-42" color={FUR.base} width={10} />
      <Streak d="M284 160q-2 8 0 14M310 160q4 10 0 20" color={SLATE.light} width={2} />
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
