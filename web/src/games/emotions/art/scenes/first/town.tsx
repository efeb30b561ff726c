import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Distant, House, Outdoors, PALE, Scene, Tree, Wash } from "../../backdrops";
import { At, Child, Hero, Limb, Pair, puff, Shadow, type Spot } from "../../people";
import { Motion } from "./effects";

function Carton(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-16, -26, 32, 26, 2)} fill={BROWN.light} />
      <Patch d="M-4-25h8v11h-8Z" fill={BROWN.base} />
    </At>
  );
}

function MovingVan(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={84} />
      <At x={-40} y={-104}>
        <path d={box(-30, -32, 60, 26, 9)} fill={CORAL.base} />
        <path d={box(-28, -13, 56, 13, 3)} fill={CORAL.light} />
        <Pair>
          <path d={box(24, -20, 12, 20, 5)} fill={CORAL.base} />
        </Pair>
      </At>
      <Carton x={16} y={-104} />
      <Carton x={15} y={-130} scale={0.7} tilt={-4} />
      <path d="M42-104v-28" />
      <path d="M31-128l5-16h12l5 16Z" fill={SUN.base} />
      <Solid
        d="M-72-104H44q10 0 14 10l12 32q14 4 14 16v30H-80V-96q0-8 8-8Z"
        tone={SKY}
        lit={[-40, -80]}
      />
      <path d="M24-94H48l12 32H24Z" fill={SKY.light} />
      <path d={box(-70, -98, 82, 60, 7)} fill={SKY.light} />
      <Child
        x={-26}
        y={-22}
        scale={0.62}
        facing="left"
        stance="upper"
        look="afroMint"
        arms="reachUp"
        face="plain"
        wearing={{ hair: "puffs", top: PINK }}
      />
      <Patch d="M-74-38H16v20H-74Z" fill={SKY.base} />
      <path d="M-68-38H10M20-56v36M26-52h8" />
      <path d={oval(79, -42, 4, 6)} fill={SUN.base} />
      <Pair>
        <path d={oval(48, -14, 14)} fill={SLATE.base} />
        <Patch d={oval(48, -14, 6)} fill={STEEL.base} />
      </Pair>
    </At>
  );
}

export function FriendMoves(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <House x={30} y={178} fill="#fff0c9" />
        <Patch d="M0 206Q180 200 320 156v50Q240 228 170 240H0Z" fill="#d3d1e2" />
        <Streak d="M130 222l24-4M178 213l22-5M286 186l20-6" color={WHITE} width={3} />
      </Outdoors>
      <MovingVan x={236} y={196} scale={0.95} tilt={-8} />
      <path
        d={puff(150, 194, 9, 6, 6) + puff(128, 202, 5, 4, 5)}
        fill={WHITE}
        stroke={STEEL.shade}
      />
      <Motion d="M130 152l20-3M124 166l28-4M134 178l20-3M166 88q-8 8-6 18" />
      <Hero x={64} y={228} scale={1.08} look="pigtailsOrange" stance="wheelchair" arms="wave" />
    </Scene>
  );
}

export function HighBoard(): JSX.Element {
  const rungs = Array.from({ length: 9 }, (_, i) => `M28 ${132 + i * 11}h24`).join("");
  return (
    <Scene>
      <Distant>
        <Wash fill="#d9f1ff" />
        <Patch d={oval(284, 32, 16)} fill={PALE.yellow} />
        <Patch
          d={puff(268, 132, 30, 9, 8) + puff(104, 160, 24, 7, 7) + puff(50, 40, 26, 8, 7)}
          fill={PALE.white}
        />
        <Wash from={204} fill="#c9edae" />
        <House x={90} y={206} scale={0.22} fill="#fff0c9" />
        <Tree x={114} y={206} scale={0.2} />
        <House x={298} y={206} scale={0.22} fill="#e6defa" />
        <Tree x={274} y={206} scale={0.2} />
      </Distant>
      <path d="M138 208H262l24 28H114Z" fill={CREAM.base} />
      <path d="M142 212H258l16 20H126Z" fill={SKY.base} stroke-width="1.3" />
      <Streak
        d="M146 224q4 3 8 0q4 3 8 0M180 219q4 3 8 0q4 3 8 0M196 227q4 3 8 0q4 3 8 0"
        color={WHITE}
        width={1.6}
      />
      <path d={oval(238, 224, 10, 4)} fill={CORAL.base} stroke-width="1.2" />
      <Child x={238} y={225} scale={0.22} stance="upper" look="bobRed" arms="wave" facing="left" />
      <Limb d={`${rungs}M28 232V92q12-14 24 0V232`} color={STEEL.base} width={2.5} />
      <Limb d="M52 156l42-28" color={STEEL.base} width={3} />
      <path d={box(20, 123, 160, 8, 4)} fill={CORAL.base} />
      <path
        d="M180 138q16 22 18 58"
        stroke={SLATE.light}
        stroke-width="2.6"
        stroke-dasharray="3 7"
      />
      <Motion d="M191 193l7 9 6-10M186 118q5 8 0 14M236 160q6-7 10 0q4-7 10 0M258 170q4-5 7 0q3-5 7 0" />
      <Hero
        x={150}
        y={123}
        scale={0.78}
        look="afroOrange"
        wearing={{ hair: "curls", outfit: "swimsuit", bottom: ORANGE.base, barefoot: true }}
      />
    </Scene>
  );
}
