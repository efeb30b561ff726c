import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  STEEL,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { GROUND, PALE, Room, Scene, Shelf, Window } from "../../backdrops";
import { Adult, At, Baby, Hero, Limb, puff, SKINS, Star, Table } from "../../people";
import { Fly, Speech, Stink } from "../cues";

function Spoonful(): JSX.Element {
  return (
    <At tilt={-10}>
      <Limb d="M-7 0H24" color={SKY.base} width={3} />
      <path d="M23-2q7-11 15 0Z" fill={ORANGE.base} stroke-width="1.4" />
      <path d="M21-2h19q-2 8-10 8t-9-8Z" fill={SKY.base} />
    </At>
  );
}

function ThumbsUp(): JSX.Element {
  return (
    <At x={-4} y={3}>
      <path
        d="M-12-3Q-4-9-3-20q9-3 8 8l-1 6h11q6 2 2 7q4 4-1 7q2 5-4 8H-12Z"
        fill={SKINS.tan.base}
      />
      <path d="M10 1h7M9 8h7" stroke-width="1.3" />
      <path d={box(-20, -5, 9, 23, 2)} fill={CORAL.base} />
      <Star x={22} y={-15} scale={0.7} fill={SUN.base} />
    </At>
  );
}

export function HelpingBaby(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream" tiled>
        <Window x={44} y={42} scale={0.8} curtains={PALE.green} />
      </Room>
      <Adult x={278} y={GROUND} look="mumLong" facing="left" arms="hold" />
      <Speech x={204} y={42} speaker="right">
        <ThumbsUp />
      </Speech>
      <Limb d="M168 184l-12 42M204 184l12 42M162 208h48" color={BROWN.base} width={4} />
      <path d={box(160, 128, 54, 58, 12)} fill={PURPLE.light} />
      <Baby x={184} y={186} scale={1.2} skin="tan" face="laughing" facing="left" />
      <path d="M172 155q12 4 24 0q0 15-12 15t-12-15Z" fill={WHITE} stroke-width="1.5" />
      <path d={box(140, 170, 76, 7, 3)} fill={PURPLE.base} />
      <path d={puff(152, 159, 8, 3, 6)} fill={ORANGE.base} stroke-width="1.4" />
      <path d="M140 159h24q-2 11-12 11t-12-11Z" fill={SKY.base} />
      <Hero
        x={72}
        y={226}
        scale={1.15}
        stance="wheelchair"
        look="ponytailSky"
        wearing={{ skin: SKINS.tan, top: PINK }}
        arms="point"
        holding={<Spoonful />}
      />
    </Scene>
  );
}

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
      <Stink x={148} y={90} scale={0.85} />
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
      <Fly x={112} y={50} />
      <Fly x={180} y={38} facing="left" />
      <Hero x={62} y={226} scale={1.05} look="shortDungarees" />
    </Scene>
  );
}
