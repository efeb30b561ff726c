import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Classroom, PALE, Room, Rug, Scene, Shelf } from "../../backdrops";
import {
  Adult,
  At,
  Chair,
  Child,
  Hero,
  Limb,
  Pair,
  puff,
  Shadow,
  SKINS,
  type Spot,
  Teddy,
} from "../../people";
import { Motion, SoundWaves } from "../cues";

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

function Fizz({ at }: { at: [x: number, y: number, r: number][] }): JSX.Element {
  return (
    <>
      {at.map(([x, y, r]) => (
        <g key={`${x} ${y}`}>
          <path d={oval(x, y, r)} fill={ORANGE.light} stroke={ORANGE.shade} stroke-width="1.4" />
          <Patch d={oval(x - r / 3, y - r / 3, r / 3)} fill={WHITE} />
        </g>
      ))}
    </>
  );
}

function FizzyDrink(): JSX.Element {
  const bottle = "M-4-34V-27Q-12-21-12-12V20q0 5 5 5H7q5 0 5-5V-12Q12-21 4-27V-34Z";
  return (
    <At x={9}>
      <Patch d={bottle} fill={SKY.light} />
      <Patch d={box(-12, -8, 24, 33, 4)} fill={ORANGE.base} />
      <Streak d="M-4 18h.1M5 13h.1M0 6h.1M6 0h.1M-3-3h.1" color={WHITE} />
      <path d={bottle} />
      <path d={box(-6, -37, 12, 4, 2)} fill={WHITE} stroke-width="1.4" />
      <Fizz
        at={[
          [1, -44, 2.6],
          [-3, -53, 3.4],
          [4, -63, 4],
        ]}
      />
    </At>
  );
}

/** A jagged speech bubble, with its tail at the origin, full of the drink's fizz. */
function Burp(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path
        d="M-8 2L26-32 14-44 29-52 20-74 43-73 47-98 65-84 83-103 91-80 116-84 108-62 126-48 106-39 109-17 86-22 74-4 60-19 46-14Z"
        fill={SUN.light}
      />
      <SoundWaves x={22} y={-16} tilt={-40} scale={1.25} />
      <Fizz
        at={[
          [58, -66, 9],
          [84, -62, 12],
          [84, -36, 7],
          [72, -80, 4],
          [103, -50, 4],
          [40, -60, 4],
        ]}
      />
    </At>
  );
}

function Storybook(): JSX.Element {
  return (
    <At x={-14} y={-2}>
      <path d={box(-33, -17, 66, 38, 3)} fill={CORAL.base} />
      <Pair>
        <path d="M0-15Q14-23 29-19V15Q14 12 0 18Z" fill={WHITE} stroke-width="1.5" />
      </Pair>
      <Teddy x={-14} y={11} scale={0.55} />
      <Motion d="M7-10l15-2M7-3l15-2M7 4l11-2" />
    </At>
  );
}

export function LoudBurp(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Shelf x={42} y={30} of="books" />
        <Rug fill={PALE.violet} />
      </Room>
      <Chair x={284} y={182} scale={1.15} facing="left" />
      <Adult
        x={284}
        y={182}
        scale={0.82}
        stance="chair"
        look="teacherBob"
        face="surprised"
        facing="left"
        arms="hold"
        holding={<Storybook />}
      />
      <Child
        x={186}
        y={228}
        scale={0.72}
        tilt={-8}
        stance="floor"
        look="afroOrange"
        face="surprised"
        facing="left"
        arms="coverEars"
      />
      <Child
        x={262}
        y={242}
        scale={0.68}
        tilt={-8}
        stance="floor"
        look="shortBlond"
        face="plain"
        facing="left"
        arms="coverEars"
      />
      <Burp x={128} y={136} />
      <Hero
        x={88}
        y={228}
        scale={1.15}
        look="bobRed"
        facing="left"
        arms="holdOut"
        holding={<FizzyDrink />}
      />
    </Scene>
  );
}
