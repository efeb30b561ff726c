import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Rug, Scene, Window } from "../../backdrops";
import {
  Adult,
  At,
  Block,
  Child,
  Hero,
  Limb,
  Pair,
  Shadow,
  SKINS,
  type Spot,
  Table,
} from "../../people";
import { Droplet, Rays, Splat } from "./cues";

export function SpilledPaint(): JSX.Element {
  return (
    <Scene>
      <Room>
        <Bunting />
      </Room>
      <Child x={134} y={180} scale={0.62} look="puffsPink" face="plain" facing="left" />
      <Child x={186} y={180} scale={0.62} look="shortBlond" face="plain" facing="left" />
      <Adult x={254} y={220} look="teacherBob" facing="left" face="surprised" arms="down" />
      <Table x={126} y={226} width={84} />
      <path
        d="M168 154C206 152 226 180 240 204Q250 200 256 206Q272 200 278 214C306 214 306 230 278 230Q250 240 222 231C190 232 192 216 216 214C206 196 196 180 166 180Z"
        fill={GREEN.base}
      />
      <Streak d="M184 163q22 6 36 32M214 224h16" color={GREEN.light} />
      <At x={254} y={222}>
        <Pair>
          <path d="M2 0v-12q7-4 13-1Q28-11 28 0Z" fill={CORAL.shade} />
        </Pair>
      </At>
      <Splat x={240} y={209} scale={0.8} fill={GREEN.base} />
      <Splat x={264} y={209} scale={0.65} fill={GREEN.base} />

      <Droplet x={284} y={198} tilt={-140} scale={1.2} fill={GREEN.base} />
      <Droplet x={296} y={208} tilt={-110} fill={GREEN.base} />
      <At x={148} y={162} tilt={100}>
        <path d="M-17-20L-14 20H14L17-20Z" fill={WHITE} />
        <path d="M-16-8L-15 10H15L16-8Z" fill={GREEN.base} />
        <path d={oval(0, -20, 17, 5)} fill={GREEN.shade} />
      </At>
      <Rays x={120} y={148} tilt={-15} />
      <Hero x={66} y={226} scale={1.08} look="curlsMint" arms="holdOut" wearing={{ top: ORANGE }} />
    </Scene>
  );
}

const CHOCOLATE = "#6b3518";

/** Keeps clear of the eyes and the mouth, which the clue needs. */
function ChocolateSmears(): JSX.Element {
  return (
    <>
      <Splat x={-17} y={22} scale={0.62} tilt={20} fill={CHOCOLATE} />
      <Splat x={21} y={22} scale={0.8} facing="left" fill={CHOCOLATE} />
      <Splat x={1} y={29} scale={0.5} fill={CHOCOLATE} />
      <Streak d="M-4-19l10 2M-3-15l6 1M-1 7l4-1" color={CHOCOLATE} width={3.4} />
    </>
  );
}

function ChocolateBar(): JSX.Element {
  return (
    <At x={6} y={2} tilt={24}>
      <path d="M-10 0V-26h8q0 7 6 6q1 5 6 4V0Z" fill={CHOCOLATE} />
      <Streak d="M0-18V-4M-8-18h7M-8-10H8" color={BROWN.base} width={1.4} />
      <path d={box(-11, -3, 22, 19, 2)} fill={PURPLE.base} />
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

export function ChocolateFace(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <path
          d={box(12, 158, 8, 28, 1) + box(300, 158, 8, 28, 1) + box(4, 154, 312, 9, 3)}
          fill={PALE.wood}
        />
      </Room>
      <Child x={58} y={156} scale={0.78} look="buzzHearingAid" face="laughing" arms="point" />
      <Child
        x={252}
        y={156}
        scale={0.78}
        look="redCurls"
        facing="left"
        face="laughing"
        arms="point"
      />
      <Child
        x={280}
        y={234}
        scale={0.8}
        look="curlsYellow"
        facing="left"
        face="laughing"
        arms="point"
      />
      <Hero
        x={156}
        y={230}
        scale={1.25}
        look="longYellow"
        wearing={{ skin: SKINS.tan, hair: "bun" }}
        onHead={<ChocolateSmears />}
        holding={<ChocolateBar />}
      />
      <Camera x={62} y={192} />
    </Scene>
  );
}

/** Held in the `hold` pose: two palms meeting. */
function Clap({ skin }: { skin: Tone }): JSX.Element {
  return (
    <At x={-12} y={2}>
      <Pair>
        <path d="M0 0C-3-10-1-20 4-20Q8-19 8-11q5-4 5 2L11 3Z" fill={skin.base} />
        <Streak d="M18-12l10-5M20-4h11M20 4l9 5" color={ORANGE.shade} width={2.6} />
      </Pair>
    </At>
  );
}

const STOREYS = [CORAL, SKY, SUN, GREEN, PURPLE, ORANGE, MINT, PINK];

export function TallTower(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <Window x={268} y={52} />
        <Rug fill={PALE.violet} />
      </Room>
      <Shadow x={156} y={226} r={34} />
      <Block x={144} y={226} scale={1.25} tone={VIOLET} />
      <Block x={167} y={226} scale={1.25} tone={SUN} />
      {STOREYS.map((tone, i) => (
        <Block key={tone.base} x={154 + (i % 2) * 3} y={204 - i * 22} scale={1.22} tone={tone} />
      ))}
      <path d="M142 28L157 7l15 21Z" fill={SUN.base} />
      <Hero
        x={72}
        y={226}
        scale={1.1}
        look="shortBlond"
        stance="wheelchair"
        arms="holdOut"
        wearing={{ top: SKY, hair: "spiky", pattern: "star" }}
        holding={<Block x={4} y={2} tone={GREEN} />}
      />
      <Child
        x={214}
        y={214}
        scale={0.82}
        look="headscarfTeal"
        facing="left"
        face="laughing"
        arms="hold"
        holding={<Clap skin={SKINS.tan} />}
      />
      <Child
        x={282}
        y={230}
        scale={0.86}
        look="buzzGreen"
        facing="left"
        face="laughing"
        arms="hold"
        holding={<Clap skin={SKINS.deep} />}
      />
    </Scene>
  );
}
