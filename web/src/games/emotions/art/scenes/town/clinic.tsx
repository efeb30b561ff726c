import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  MINT,
  SKY,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Clinic, PALE, Room, Scene, Window } from "../../backdrops";
import { Adult, At, Chair, Hero, Limb, Pair, SKINS, type Spot, Table } from "../../people";
import { Droplets } from "../cues";

function Syringe(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-50V-72" />
      <path d={box(-4, -52, 8, 9, 2) + box(-3, 4, 6, 16, 1)} fill={STEEL.base} />
      <path d={box(-10, -45, 20, 50, 4)} fill={WHITE} />
      <Patch d={box(-8.5, -43.5, 17, 29, 3)} fill={SKY.base} />
      <path d="M2-36h8M4-29h6M2-22h8M-10-14h20M0-14V4" stroke-width="1.4" />
      <path d={box(-15, 3, 30, 5, 2) + box(-10, 19, 20, 5, 2)} fill={CORAL.base} />
      <Droplets at={[{ x: -5, y: -80, scale: 0.7, tilt: 50 }]} />
    </At>
  );
}

function NurseCap(): JSX.Element {
  return (
    <>
      <path d="M-22-26l-5-19q27-10 54 0l-5 19q-22-6-44 0Z" fill={WHITE} />
      <Streak d="M0-45v11M-5.5-39.500h11" color={GREEN.shade} width={4} />
    </>
  );
}

export function DoctorJab(): JSX.Element {
  return (
    <Scene>
      <Clinic />
      <Chair x={96} y={226} scale={1.1} tone={SKY} />
      <Hero
        x={96}
        y={226}
        scale={1.1}
        stance="chair"
        look="ponytailHearingAid"
        wearing={{ outfit: "tee" }}
      />
      <Patch d={oval(184, 104, 38, 46)} fill="#ffffffaa" />
      <Adult
        x={262}
        y={230}
        look="doctor"
        wearing={{ outfit: "tee", top: MINT, bottom: MINT.shade }}
        facing="left"
        arms="holdOut"
        onHead={<NurseCap />}
        holding={<Syringe x={2} y={-2} tilt={24} scale={1.05} />}
      />
    </Scene>
  );
}

function DogUnderBlanket(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M54-10q14 2 13 22" color={BROWN.base} width={6} />
      <Solid d="M-14 0V-34Q20-48 44-36Q62-26 60 4Q20 9-14 0Z" tone={SKY} lit={[14, -32]}>
        <Streak d="M18-28h.1M36-24h.1M26-10h.1M47-9h.1" color={WHITE} width={6} />
      </Solid>
      <path d={oval(-46, -4, 13, 6.5)} fill={BROWN.base} />
      <path d={oval(2, -4, 14, 7)} fill={WHITE} />
      <path d="M-2-10l-3 12M5-11L2 3M11-9L9 2" stroke-width="1.1" />
      <At x={-22} y={-28} tilt={-8}>
        <Solid d={oval(0, 0, 27, 23)} tone={BROWN} lit={[-6, -12]} />
        <Patch d={oval(0, 11, 15, 11)} fill={CREAM.base} />
        <Pair>
          <path d="M17-18C36-18 40 20 29 20C20 20 22-4 17-18Z" fill={BROWN.shade} />
          <path d="M6-3q5 5 11 1" />
          <path d="M0 8v5q5 0 8 4" stroke-width="1.5" />
        </Pair>
        <Patch d={oval(0, 6, 5.5, 4)} fill={INK} />
        <Limb d="M-5 16L-36 8" color={WHITE} width={3.5} />
        <Streak d="M-18 12.700L-36 8" color={CORAL.shade} width={2} />
        <path d={oval(-38, 7.5, 4.5)} fill={CORAL.base} />
        <path d="M-4-34l-4-9H8L4-34Z" fill={STEEL.base} />
        <Solid d="M-18-18C-24-42 24-42 18-18Q0-12-18-18Z" tone={VIOLET} lit={[-6, -30]} />
        <path d="M-3-34l-6 9M3-34l6 9" stroke-width="1.2" />
      </At>
    </At>
  );
}

function EmptyLead(): JSX.Element {
  return (
    <>
      <Limb d="M0 0q8 8 6 24" color={CORAL.base} width={2} />
      <Limb d={oval(6, 30, 9, 6)} color={CORAL.base} width={2.5} />
      <path d={oval(6, 40, 3)} fill={SUN.base} stroke-width="1.2" />
    </>
  );
}

export function SickDog(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint" tiled>
        <Window x={162} y={50} night scale={0.9} />
        <path d={box(12, 14, 68, 36, 6)} fill={PALE.white} />
        <Streak d="M31 24v16M23 32h16" color={PALE.leaf} width={7} />
        <Patch
          d={
            oval(60, 37, 7, 5.5) +
            oval(51, 29, 3) +
            oval(57, 24, 3) +
            oval(64, 24, 3) +
            oval(70, 29, 3)
          }
          fill={BROWN.base}
        />
      </Room>
      <Adult
        x={266}
        y={214}
        look="doctor"
        wearing={{ skin: SKINS.peach, hair: "bob" }}
        face="plain"
        facing="left"
      />
      <Table x={208} y={230} width={150} scale={1.1} cloth={STEEL} tone={STEEL} />
      <DogUnderBlanket x={208} y={179} scale={1.15} />
      <Hero x={66} y={226} scale={1.1} look="longYellow" holding={<EmptyLead />} />
    </Scene>
  );
}
