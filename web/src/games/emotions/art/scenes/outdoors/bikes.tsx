import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  SLATE,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, Park, Scene, Tree } from "../../backdrops";
import {
  Adult,
  At,
  Child,
  Hero,
  Limb,
  LOOKS,
  PosedLegs,
  Shadow,
  SKINS,
  type Spot,
} from "../../people";
import { Droplet, Motion, Splat } from "../cues";
import { Helmet } from "../props";

function Wheel({ x }: { x: number }): JSX.Element {
  return (
    <At x={x} y={-25}>
      <Streak d="M-22 0h44M0-22v44M-16-16l32 32M16-16l-32 32" color={STEEL.shade} width={1.3} />
      <Limb d={oval(0, 0, 23)} color={SLATE.base} width={3.5} />
    </At>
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
        <PosedLegs
          x={-15}
          y={-70}
          look={LOOKS.headscarfTeal}
          legs={[
            [
              [24, 10],
              [14, 30],
            ],
            [
              [20, 16],
              [17, 42],
            ],
          ]}
        />
        <Hero
          x={-15}
          y={-70}
          stance="upper"
          look="headscarfTeal"
          arms="bothOut"
          holding={<g />}
          onHead={<Helmet tone={CORAL} />}
        />
      </At>
    </Scene>
  );
}

const MUD = "#7d4e2a";

function Bicycle(): JSX.Element {
  return (
    <>
      <Wheel x={-36} />
      <Wheel x={46} />
      <Limb d="M-36-23L-14-52H36L4-23ZM4-23L-16-60M46-23L32-80" color={CORAL.base} width={3.5} />
      <Limb d="M-28-60h22M34-82l-18 2" color={SLATE.base} width={4} />
    </>
  );
}

export function SplashedByBike(): JSX.Element {
  return (
    <Scene>
      <Park sky="grey" />
      <path
        d="M130 220C130 204 200 206 236 210C290 210 284 232 230 232C190 238 130 236 130 220Z"
        fill={MUD}
      />
      <At x={244} y={224} facing="left" scale={1.08}>
        <Bicycle />
        <Child
          x={-14}
          y={-30}
          look="buzzHearingAid"
          wearing={{ outfit: "jumper", top: VIOLET, hearingAid: false, skin: SKINS.peach }}
          stance="chair"
          face="mischievous"
          arms="bothOut"
          onHead={<Helmet tone={GREEN} />}
        />
      </At>
      <Motion d="M294 130h20M290 144h26M298 158h16" />
      <Hero
        x={68}
        y={226}
        scale={1.1}
        look="bobRed"
        wearing={{ top: SUN, bottom: WHITE, shoes: MUD }}
        onBody={
          <>
            <Splat x={3} y={-4} fill={MUD} />
            <Splat x={-6} y={16} facing="left" fill={MUD} />
            <Splat x={12} y={18} scale={0.8} fill={MUD} />
          </>
        }
        onHead={
          <>
            <Splat x={16} y={-31} scale={1.1} fill={BROWN.shade} />
            <Splat x={25} y={17} scale={0.6} fill={MUD} />
            <Splat x={-24} y={20} scale={0.4} fill={MUD} />
          </>
        }
      />
      <path
        d="M196 222C186 170 160 128 132 124C118 124 120 138 134 144Q148 154 150 166Q128 150 110 154C98 160 106 170 118 172Q134 178 140 190Q122 184 108 190C100 198 112 202 122 203Q138 208 144 222Q170 230 196 222Z"
        fill={MUD}
      />
      <Streak
        d="M180 208q-8-34-26-56M162 210q-10-22-28-36M160 226h40"
        color={BROWN.base}
        width={2.6}
      />
      <Droplet x={124} y={106} tilt={120} scale={1.3} fill={MUD} />
      <Droplet x={150} y={110} tilt={140} fill={MUD} />
      <Droplet x={106} y={176} tilt={90} fill={MUD} />
    </Scene>
  );
}
