import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Rug, Scene, Shelf } from "../../backdrops";
import {
  ADULT_LOOKS,
  Adult,
  At,
  Baby,
  Chair,
  Hero,
  puff,
  SKINS,
  type Spot,
  Table,
} from "../../people";
import { FrontHair } from "../../people/hair";
import { Head } from "../../people/head";
import { Fly, Rays, Thought, Trail } from "./cues";

function FullNappy(): JSX.Element {
  return (
    <At x={24} y={12}>
      <path d={box(-39, -12, 16, 10, 3) + box(23, -12, 16, 10, 3)} fill={SKY.base} />
      <path d={oval(0, -11, 29, 7)} fill={STEEL.base} />
      <path
        d="M-20-5q-4-11 6-12q-2-9 8-9q5-1 4-8q11 3 10 9q8 1 6 8q10 1 6 12Z"
        fill={BROWN.shade}
      />
      <path d="M-14-17q11 4 21 1M-6-26q5 3 10 2" stroke-width="1.3" />
      <Solid
        d="M-29-11Q0 0 29-11L30 9Q16 12 14 30Q0 39-14 30Q-16 12-30 9Z"
        tone={STEEL}
        lit={[0, 0]}
      >
        <Patch d="M-26-8Q0 1 26-8V6Q13 10 11 28Q0 34-11 28Q-13 10-26 6Z" fill={WHITE} />
        <Streak
          d="M-27-3Q0 8 27-3M-28 6Q-13 9-11 29M28 6Q13 9 11 29"
          color={SKY.base}
          width={2.5}
        />
        <Patch d={puff(0, 22, 6, 6, 5)} fill="#c9a05c" />
      </Solid>
    </At>
  );
}

export function SmellyNappy(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac">
        <Shelf x={46} y={42} of="jars" />
      </Room>
      <Patch d={puff(146, 96, 54, 54, 11)} fill="#c5e88f" />
      <Streak
        d="M128 90c-14-8 2-16-10-26M146 80c-12-10 8-16-2-32M166 84c-6-12 12-14 6-30M122 110c-10 8-12-8-26 2"
        color="#5f9e2c"
      />
      <Adult
        x={238}
        y={218}
        look="dadBeard"
        facing="left"
        face="plain"
        arms="holdOut"
        holding={<FullNappy />}
      />
      <Table x={260} y={234} width={108} />
      <path d={box(208, 178, 104, 10, 5)} fill={PINK.light} />
      <Baby x={272} y={182} scale={1.1} facing="left" tone={SKINS.peach} face="laughing" />
      <path d="M256 165q16 4 32 0q0 6-6 8q-2 10-10 10t-10-10q-6-2-6-8Z" fill={WHITE} />
      <Fly x={112} y={46} facing="left" />
      <Fly x={178} y={38} tilt={-20} />
      <Hero x={62} y={226} scale={1.05} look="shortDungarees" />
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
      <Streak d="M196 44q-16 2-24 14M198 54q-10 1-15 9" color={SLATE.light} width={2} />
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

function BittenToast(): JSX.Element {
  return (
    <At x={12} y={-14} tilt={12}>
      <path d="M-17 18V0q8 1 7-7q8 0 6-7q6-1 5-7C22-24 26-8 17-5V18Z" fill={BROWN.base} />
      <Patch d="M-13 14V2q6-2 5-7q7-2 6-8l4-4C18-19 19-10 13-7V14Z" fill="#f7d58e" />
      <path d={box(-2, -4, 10, 9, 2)} fill={SUN.base} stroke-width="1.2" />
    </At>
  );
}

const TOOTH = "M0-13C18-22 21-4 14 6C13 22 5 22 3 9Q0 4-3 9C-5 22-13 22-14 6C-21-4-18-22 0-13Z";

/** Round and level, so that it shows the gap and no expression. */
function GappyMouth(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, 42)} fill={SKINS.golden.base} stroke-width="3" />
      <path d={box(-35, -20, 70, 40, 19)} fill="#f08c8c" />
      <path d={box(-30, -14, 60, 28, 13)} fill="#6b1f3d" />
      <Patch d={oval(0, 8, 15, 5)} fill={BLUSH} />
      <path
        d={box(-24, -14, 11, 12, 2) + box(-13, -14, 13, 15, 2) + box(13, -14, 11, 12, 2)}
        fill={WHITE}
        stroke-width="1.4"
      />
    </At>
  );
}

export function ToothOut(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue" tiled />
      <Chair x={136} y={236} scale={1.3} facing="left" />
      <path d="M228 40L168 112 240 92Z" fill="#ffffffb0" stroke={SLATE.light} stroke-width="1.3" />
      <GappyMouth x={258} y={58} />
      <Hero
        x={126}
        y={186}
        scale={1.3}
        look="spikyGreen"
        stance="upper"
        facing="left"
        arms="holdOut"
        holding={<BittenToast />}
      />
      <path d={box(14, 184, 292, 60, 8)} fill={CORAL.light} />
      <Streak d="M16 230H304" color={CORAL.base} width={5} />
      <path d={oval(214, 203, 52, 15)} fill={SKY.base} />
      <path d={oval(214, 202, 37, 9)} fill={SKY.shade} stroke-width="1.2" />
      <Trail d="M150 126Q194 120 206 156" />
      <At x={214} y={180} scale={1.15} tilt={14}>
        <path d={TOOTH} fill={WHITE} />
        <Streak d="M-6-9q6 4 12 0" color={STEEL.shade} width={1.6} />
      </At>
      <Rays x={238} y={168} tilt={50} />
      <Streak d="M60 198h.1M74 206h.1M82 195h.1M52 209h.1" color={BROWN.base} />
    </Scene>
  );
}
