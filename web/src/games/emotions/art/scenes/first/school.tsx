import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Classroom, PALE, Room, Rug, Scene, SchoolHall, Wash, Window } from "../../backdrops";
import {
  Adult,
  At,
  Block,
  Child,
  Hero,
  Limb,
  LOOKS,
  Pair,
  puff,
  Shadow,
  SKINS,
  Teddy,
} from "../../people";
import { Burst, Motion } from "./effects";
import { BentLegs } from "./legs";

function Easel(): JSX.Element {
  return (
    <>
      <Limb d="M160 56L136 220M186 56l24 164" color={BROWN.base} width={5} />
      <path d={box(116, 60, 116, 112, 3)} fill={WHITE} />
      <Patch d="M118 170V154q56-12 112 0v16Z" fill={GREEN.base} />
      <g stroke={ORANGE.base}>
        <path d={oval(210, 81, 9)} fill={SUN.base} />
        <path d="M210 65v3M223 81h4M194 81h3M198 69l3 3M222 69l-3 3M221 92l-2-2" />
      </g>
      <Patch d="M132 156V112h50v44Z" fill={SKY.base} />
      <Patch d="M125 113l32-36 32 36Z" fill={CORAL.base} />
      <Patch d="M160 156v-24h14v24ZM139 120h13v13h-13Z" fill={SUN.base} />
      <Streak
        d="M130 92l62-14-64 36 76-18-74 40 70-22c-50-34-76 40-34 38s44-50 14-44s-34 52-8 48l42-22"
        color={SLATE.shade}
        width={3}
      />
      <path d={box(110, 170, 128, 7, 3)} fill={BROWN.base} />
    </>
  );
}

export function ScribbledPicture(): JSX.Element {
  const brush = (
    <At tilt={14}>
      <Limb d="M0 12V-16" color={SUN.base} width={3} />
      <path d="M0-15C-9-18-3-28 1-32C3-26 9-18 0-15Z" fill={CORAL.base} />
    </At>
  );
  const crayon = (
    <At tilt={-18}>
      <path d="M-10-4.5H18l11 4.5-11 4.5H-10Z" fill={SLATE.shade} />
      <Patch d="M6-3.5h9v7H6Z" fill={VIOLET.light} />
    </At>
  );
  return (
    <Scene>
      <Room tint="mint">
        <Window x={278} y={50} scale={0.8} curtains={PALE.red} />
        <Rug fill="#fbc9bb" />
      </Room>
      <Easel />
      <Hero x={58} y={226} scale={1.1} look="buzzHearingAid" holding={brush} />
      <Child
        x={276}
        y={212}
        scale={0.85}
        look="pigtailsOrange"
        wearing={{ skin: SKINS.tan, top: PINK }}
        facing="left"
        arms="wave"
        face="mischievous"
        holding={crayon}
      />
    </Scene>
  );
}

const UNIFORM = {
  outfit: "jumper",
  top: CORAL,
  bottom: SLATE.base,
  shoes: SLATE.shade,
  shorts: false,
  pattern: undefined,
} as const;

function Tie(): JSX.Element {
  return (
    <g stroke-width="1.3">
      <path d="M-11-12L-6-2 0-7 6-2 11-12Z" fill={WHITE} />
      <path d="M0-8L4 7 0 12-4 7Z" fill={SUN.base} />
    </g>
  );
}

function Nightcap(): JSX.Element {
  return (
    <>
      <Solid d="M-31-29C-26-66 30-72 48-30L33-38 31-29Z" tone={SKY} lit={[-8, -48]} />
      <Streak d="M-14-42h.1M2-51h.1M14-41h.1M26-47h.1" color={SUN.light} width={5} />
      <path d="M-33-21v-9q33-12 66 0v9q-33-10-66 0Z" fill={WHITE} />
      <path d={puff(49, -26, 6, 6, 6)} fill={WHITE} />
    </>
  );
}

function PyjamaLegs(): JSX.Element {
  return (
    <Pair>
      <Limb d="M8 0l4 26" color={SKY.base} width={13} />
      <Streak d="M5 9h9M6 17h9" color={SKY.light} width={3} />
      <At x={15} y={32}>
        <Pair>
          <path d="M2-5C0-22 13-20 7-4Z" fill={PINK.light} stroke-width="1.5" />
        </Pair>
        <path d={oval(0, 0, 12, 8)} fill={PINK.light} />
        <Patch d={oval(-4.5, -1, 1.3) + oval(4.5, -1, 1.3)} fill={INK} />
        <Patch d={oval(0, 2.5, 2.2, 1.6)} fill={PINK.shade} />
      </At>
    </Pair>
  );
}

export function PyjamasAtSchool(): JSX.Element {
  const satchel = <path d={box(-30, -14, 26, 34, 7)} fill={GREEN.shade} />;
  const pupil = { wearing: UNIFORM, onBody: <Tie />, onBack: satchel };
  return (
    <Scene>
      <Classroom />
      <Child {...pupil} x={290} y={180} scale={0.76} look="shortBlond" facing="left" face="plain" />
      <Child {...pupil} x={46} y={224} scale={0.88} look="afroMint" arms="point" face="plain" />
      <Child
        {...pupil}
        x={258}
        y={230}
        scale={0.85}
        look="bobGlasses"
        facing="left"
        arms="point"
        face="surprised"
      />
      <Shadow x={152} y={228} r={36} />
      <At x={152} y={184} scale={1.1}>
        <PyjamaLegs />
        <Hero
          stance="upper"
          look="shortGlasses"
          onHead={<Nightcap />}
          holding={<Teddy x={12} y={28} scale={0.85} tilt={10} />}
          wearing={{ glasses: undefined, skin: SKINS.brown, top: SKY, pattern: "stripes" }}
        />
      </At>
    </Scene>
  );
}

function Audience(): JSX.Element {
  const seat = { stance: "upper", scale: 0.62, y: 250 } as const;
  return (
    <>
      <Child {...seat} x={24} y={238} look="patkaBlue" arms="wave" face="plain" />
      <Child {...seat} x={76} look="braidsBlond" face="surprised" arms="down" />
      <Child {...seat} x={130} y={256} look="buzzGreen" face="plain" />
      <Child {...seat} x={184} y={256} look="bobRed" facing="left" face="surprised" arms="down" />
      <Adult
        {...seat}
        x={298}
        y={226}
        scale={0.74}
        look="dadBeard"
        facing="left"
        face="surprised"
        arms="down"
      />
      <Child
        {...seat}
        x={250}
        y={238}
        tilt={-10}
        look="curlsMint"
        facing="left"
        arms="point"
        face="plain"
      />
      <Child {...seat} x={298} y={266} look="pigtailsOrange" facing="left" face="plain" />
    </>
  );
}

export function StageTrip(): JSX.Element {
  const falling = { x: 132, y: 128, tilt: 52 };
  return (
    <Scene>
      <SchoolHall />
      <Wash from={150} fill="#f3dab4" />
      <Patch d={oval(160, 164, 98, 12)} fill="#fff3cf" />
      <path d="M-2 180H322v14H-2Z" fill={BROWN.base} />
      <Wash from={195} fill={SLATE.light} />
      <Shadow x={166} y={168} r={46} />
      <Burst x={104} y={150} scale={1.1} />
      <Block x={118} y={174} scale={1.2} tone={GREEN} tilt={10} />
      <BentLegs
        {...falling}
        look={LOOKS.cornrowsSky}
        back={[
          [-8, 14],
          [-24, 20],
        ]}
        front={[
          [0, 17],
          [-6, 34],
        ]}
      />
      <Hero
        {...falling}
        stance="upper"
        look="cornrowsSky"
        arms="open"
        wearing={{ outfit: "dress", top: PURPLE, pattern: "star" }}
      />
      <At x={242} y={104} tilt={50}>
        <path d="M-14 8L-17-10-7-2 0-14 7-2 17-10 14 8Z" fill={SUN.base} />
      </At>
      <Motion d="M96 88q10-26 38-36M108 92q8-18 26-26M216 134q2 10-2 18M228 132q2 10-1 16" />
      <Audience />
    </Scene>
  );
}
