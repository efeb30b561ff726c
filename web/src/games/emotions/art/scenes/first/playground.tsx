import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, PALE, Scene, Tree } from "../../backdrops";
import { Adult, At, Hero, Limb, LOOKS, Pair, puff, Shadow, SKINS, type Spot } from "../../people";
import { Motion } from "./effects";
import { BentLegs } from "./legs";

function Wheel({ x }: { x: number }): JSX.Element {
  return (
    <At x={x} y={-25}>
      <Streak d="M-22 0h44M0-22v44M-16-16l32 32M16-16l-32 32" color={STEEL.shade} width={1.3} />
      <Limb d={oval(0, 0, 23)} color={SLATE.base} width={3.5} />
    </At>
  );
}

function Helmet(): JSX.Element {
  return (
    <>
      <Solid d="M-38-18C-40-60 38-62 38-26l7 4Q0-30-38-18Z" tone={CORAL} lit={[-10, -42]} />
      <Streak d="M-20-33l4-8M-1-35v-9M18-34l-4-8" color={WHITE} width={4} />
    </>
  );
}

function Stabiliser(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 8)} fill={SLATE.base} />
      <Patch d={oval(0, 0, 4.5)} fill={WHITE} />
      <Limb d="M0 0l12-3 4-10" color={STEEL.base} width={2} />
    </At>
  );
}

export function NoStabilisers(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Tree x={306} y={180} scale={0.8} />
        <Patch d="M0 180Q140 186 320 196v44H170Q90 204 0 200Z" fill="#f3ebc6" />
      </Outdoors>
      <Adult x={54} y={192} scale={0.68} look="mumHeadscarf" arms="open" />
      <Stabiliser x={28} y={222} />
      <Stabiliser x={64} y={226} tilt={20} />
      <Motion d="M112 146h38M98 162h40M104 180h24M92 200h30" />
      <At x={204} y={228} scale={1.05}>
        <Shadow r={72} />
        <Wheel x={-44} />
        <Wheel x={48} />
        <Limb
          d="M-44-25L-16-58-2-25ZM-2-25L36-62H-16M48-25L31-84l-1-22"
          color={CORAL.base}
          width={4}
        />
        <path d={oval(-2, -25, 7)} fill={STEEL.base} />
        <path d={box(-34, -68, 32, 8, 4)} fill={SLATE.base} />
        <Limb d="M-14-33h14M4-20h16" color={SLATE.base} width={2} />
        <Limb d="M18-94l24-4" color={SLATE.base} width={4} />
        <BentLegs
          x={-15}
          y={-70}
          look={LOOKS.headscarfTeal}
          back={[
            [24, 10],
            [14, 30],
          ]}
          front={[
            [20, 16],
            [17, 42],
          ]}
        />
        <Hero
          x={-15}
          y={-70}
          stance="upper"
          look="headscarfTeal"
          arms="bothOut"
          holding={<g />}
          onHead={<Helmet />}
        />
      </At>
    </Scene>
  );
}

export function HighSwing(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(180, 218, 130, 16)} fill="#f8e3bd" />
        <Bush x={290} y={180} />
      </Outdoors>
      <Limb d="M62 12L14 214M272 12l44 202" color={CORAL.base} width={6} />
      <Adult
        x={68}
        y={228}
        scale={0.98}
        tilt={5}
        look="dadBeard"
        wearing={{ skin: SKINS.tan, hairColor: LOOKS.braidsPurple.hairColor }}
        stance="walk"
        arms="bothOut"
        face="laughing"
      />
      <Limb d="M118 12L172 172M206 12l52 134" color={BROWN.light} width={2.5} />
      <Limb d="M56 12H278" color={SKY.base} width={7} />
      <Motion d="M126 180q16 6 34 4M122 194q30 10 62 2M150 210q26 2 50-8" />
      <At x={214} y={154} tilt={-18}>
        <path d={box(-48, 3, 96, 9, 4)} fill={SUN.base} />
        <BentLegs
          look={LOOKS.braidsPurple}
          back={[
            [20, 10],
            [38, 22],
          ]}
          front={[
            [20, 4],
            [40, 10],
          ]}
          toesUp
        />
        <Hero stance="upper" look="braidsPurple" arms="open" holding={<g />} />
      </At>
    </Scene>
  );
}

export function DroppedCone(): JSX.Element {
  const cone = (
    <At tilt={112} x={4}>
      <path d="M-15-28L0 20 15-28Z" fill={ORANGE.base} />
      <Streak d="M-11-20L6-3M-2-24L9-13M11-20L-6-3M2-24L-9-13" color={BROWN.shade} width={1.3} />
      <path d={oval(0, -28, 15, 5)} fill={BROWN.shade} />
      <Streak d="M2-32q10 0 12 4" color={PINK.base} width={4} />
    </At>
  );
  return (
    <Scene>
      <Outdoors ground="#ebe7ee">
        <Tree x={16} y={178} scale={0.9} />
        <At x={274} y={180}>
          <path d="M0-44v-44" stroke-width="2.5" />
          <path d="M-38-80C-30-112 30-112 38-80Z" fill={PALE.red} />
          <path d="M-13-80Q-12-98 0-104Q12-98 13-80Z" fill={PALE.white} />
          <path d={box(-30, -54, 60, 46, 6)} fill={PALE.blue} />
          <path d={oval(-18, -6, 7) + oval(18, -6, 7)} fill={PALE.white} />
          <path d="M-8-34L0-14 8-34Z" fill={PALE.wood} />
          <path d={puff(0, -39, 7, 6, 6)} fill={PALE.pink} />
        </At>
      </Outdoors>
      <Hero x={92} y={218} scale={1.22} look="longYellow" arms="wave" holding={cone} />
      <Motion d="M200 134q12 14 14 36M210 126q14 14 17 38" />
      <path d="M184 148c8 10 4 14 0 14s-8-4 0-14Z" fill={PINK.base} stroke-width="1.5" />
      <At x={208} y={216}>
        <path
          d="M-36-6C-66-8-62 6-42 6C-52 18-22 16-12 12C0 22 30 18 30 10C64 14 66-6 36-6Z"
          fill={PINK.light}
        />
        <Solid
          d="M-30-4C-34-48 32-48 30-4q6 9-8 8q-7 7-15 1q-8 6-15 0q-8 5-14-1q-14 1-8-8Z"
          tone={PINK}
          lit={[-12, -26]}
          shine="M-21-16q2-10 11-14"
        />
        <Streak d="M-6-18l4-3M14-12l4 2M2-30l4 1" color={WHITE} width={2.5} />
        <Streak d="M-14-6l4 2M12-24l3 3M2-8l3-3" color={SUN.base} width={2.5} />
        <Pair>
          <path d="M38-18q4-16 12-12q4 8-12 12Z" fill={PINK.base} stroke-width="1.5" />
        </Pair>
        <path d="M66 4q0-10 8-14" />
        <path d={oval(65, 9, 6)} fill={CORAL.shade} />
      </At>
    </Scene>
  );
}
