import type { JSX } from "preact";
import { BROWN, CORAL, PURPLE, SKY, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Solid } from "../../../../../kit/art/shapes";
import { Flower, PALE, Picture, Room, Rug, Scene } from "../../backdrops";
import {
  ADULT_LOOKS,
  Adult,
  At,
  Ball,
  FrontHair,
  Head,
  Hero,
  SKINS,
  type Spot,
  Star,
  Teddy,
} from "../../people";
import { Motion, Rays, Thought } from "../cues";

function ToyBag(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Teddy x={-8} y={-14} scale={0.85} tilt={-12} />
      <Ball x={12} y={-18} scale={0.9} tone={SKY} />
      <Solid d="M-24-26H24L20 0H-20Z" tone={SUN} lit={[-10, -20]} />
      <Star y={-12} fill={CORAL.base} scale={0.9} />
    </At>
  );
}

export function GrandmaVisit(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach">
        <Picture x={36} y={40} />
        <path d={box(160, 6, 120, 172, 3)} fill={PALE.white} />
        <path d="M168 178V14H272V178Z" fill="#c8ecff" />
        <path d="M168 178V138q50-18 104 0v40Z" fill={PALE.green} />
        <Flower x={180} y={166} />
        <Flower x={260} y={164} fill={PALE.yellow} />
        <path d="M166 184H274l12 36H154Z" fill={PALE.red} />
      </Room>
      <path d="M272 14l42-10V204l-42-26Z" fill={SKY.base} />
      <path d="M281 30l24-5V84l-24-1ZM281 116l24 4v60l-24-13Z" fill={SKY.light} />
      <path d={oval(305, 103, 4.5)} fill={SUN.base} />
      <Adult
        x={218}
        y={210}
        scale={0.97}
        look="grandmaCurls"
        facing="left"
        arms="open"
        stance="walk"
        face="laughing"
        wearing={{ glasses: SUN.base, top: PURPLE }}
      />
      <ToyBag x={274} y={230} scale={1.15} />
      <Hero x={78} y={226} scale={1.08} look="puffsPink" stance="walk" />
    </Scene>
  );
}

function BlueHair(): JSX.Element {
  return (
    <>
      <Solid
        d="M-34-2L-52-10-42-20-58-36-40-39-46-60-26-54-22-76-7-60 5-80 14-59 33-72 32-51 53-53 43-35 58-26 43-17 50-6 34-2Q30-20 18-21L10-26 0-21-10-26-18-21Q-30-20-34-2Z"
        tone={{ base: "#1e9bff", shade: "#1470e6", light: "#a5e2ff" }}
        lit={[-6, -50]}
        shine="M-26-34l-6-10M-10-40l-4-14M8-42l2-14M24-36l7-9"
      />
      <Rays x={-48} y={-58} tilt={-45} color={SKY.shade} />
      <Rays x={48} y={-62} tilt={45} color={SKY.shade} />
    </>
  );
}

function Hat(): JSX.Element {
  return (
    <At x={24} y={-2} tilt={18}>
      <path d={oval(0, 0, 32, 8)} fill={BROWN.shade} />
      <path d="M-20-1l3-26q8-6 17-1q9-5 17 1l3 26Q0 6-20-1Z" fill={BROWN.base} />
      <path d="M-20-1l1-8Q0-3 19-9l1 8Q0 6-20-1Z" fill={CORAL.base} />
    </At>
  );
}

export function NewHair(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Rug fill={PALE.red} />
      </Room>
      <Adult
        x={250}
        y={232}
        scale={0.98}
        look="grandpa"
        facing="left"
        arms="wave"
        holding={<Hat />}
        onHead={<BlueHair />}
      />
      <Motion d="M196 44q-16 2-24 14M198 54q-10 1-15 9" />
      <Thought x={46} y={37} towards={[8, 48]}>
        <At scale={0.66} y={-2}>
          <Head look={ADULT_LOOKS.grandpa} face="calm" turn={0} />
          <FrontHair hair="curls" color={WHITE} tie={WHITE} />
        </At>
      </Thought>
      <Hero x={100} y={230} look="afroMint" wearing={{ skin: SKINS.tan }} />
    </Scene>
  );
}
