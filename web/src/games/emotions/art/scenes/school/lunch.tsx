import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  GREEN,
  INK,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { GROUND, Room, Scene, Window } from "../../backdrops";
import { At, Child, Figure, Hero, Limb, LOOKS, puff, type Spot, Table } from "../../people";
import { Burst, Droplets, Motion } from "../cues";
import { Apple, Plate, Sandwich, Tabletop } from "../props";

function SpilledLunch(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Burst y={-22} scale={2.7} fill={SUN.light} edge={SUN.shade} />
      <At x={14} y={-30} tilt={32}>
        <path d={box(-38, -19, 76, 38, 7)} fill={SKY.base} />
        <path
          d={box(-31, -13, 36, 26, 4) + box(11, -13, 20, 26, 4)}
          fill={SKY.light}
          stroke-width="1.3"
        />
      </At>
      <path d="M40 12q-8-8 10-9q28-6 34 3q10 9-16 10q-22 4-28-4Z" fill={WHITE} />
      <At x={62} y={-6} tilt={-115}>
        <path d="M-9-12H9L7 12H-7Z" fill={PURPLE.base} />
      </At>
      <At x={-30} y={-8} tilt={-24}>
        <path d={oval(0, 0, 24, 9)} fill={WHITE} />
        <path d={oval(0, 0, 15, 4.5)} stroke-width="1" />
      </At>
      <path d={puff(-6, 7, 32, 7, 11)} fill={CORAL.base} />
      <Limb
        d="M-36 8q8-14 16-4t14-6t14 4t18 2M-24 11q6-14 16-4t16-2t8 7M-18-4q8-12 16-2t12-2"
        color={SUN.base}
        width={2.4}
      />
      <path d={oval(-10, -3, 5.5) + oval(12, 8, 5) + oval(-46, -32, 5)} fill={BROWN.shade} />
      <path
        d={oval(-48, 12, 3) + oval(32, 15, 3) + oval(56, -40, 3) + oval(-30, -48, 3)}
        fill={GREEN.base}
        stroke-width="1.3"
      />
    </At>
  );
}

export function DroppedTray(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach" tiled>
        <Window x={236} y={40} scale={0.75} />
      </Room>
      <Child
        x={186}
        y={148}
        scale={0.66}
        stance="upper"
        look="puffsPink"
        face="plain"
        facing="left"
      />
      <Child
        x={241}
        y={148}
        scale={0.66}
        stance="upper"
        look="bobGlasses"
        face="confused"
        facing="left"
      />
      <Child
        x={294}
        y={148}
        scale={0.66}
        stance="upper"
        look="patkaBlue"
        face="plain"
        facing="left"
      />
      <Table x={240} y={182} scale={0.78} width={200} cloth={MINT} />
      {[200, 250, 298].map((x) => (
        <path key={x} d={`M${x - 11} 142h22q-2 9-11 9t-11-9Z`} fill={WHITE} stroke-width="1.4" />
      ))}
      <SpilledLunch x={158} y={210} />
      <Motion d="M124 142q10 4 15 14M130 130q15 5 22 20" />
      <Hero
        x={62}
        y={GROUND}
        scale={1.15}
        look="curlsMint"
        wearing={{ top: ORANGE }}
        arms="bothOut"
      />
    </Scene>
  );
}

/** The kit has no sneezing face, so this one goes over a blank head. */
function Sneeze(): JSX.Element {
  return (
    <>
      <path d="M-16-7l11 5-11 4M26-7L15-2l11 4" stroke-width="2.4" />
      <path d={oval(8, 20, 10, 8)} fill={INK} />
      <Patch d={oval(8, 24, 6, 3)} fill={BLUSH} />
      <path d={oval(5, 6, 6, 4.8)} fill={CORAL.base} stroke-width="1.3" />
    </>
  );
}

export function SneezedOn(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach" tiled>
        <Window x={160} y={56} />
      </Room>
      <Hero x={68} y={196} scale={1.2} stance="upper" look="buzzGreen" wearing={{ top: VIOLET }} />
      <Figure
        x={288}
        y={202}
        scale={1.2}
        tilt={20}
        facing="left"
        stance="upper"
        arms="open"
        look={LOOKS.shortDungarees}
        face={null}
        pose={null}
        onHead={<Sneeze />}
      />
      <Tabletop tone={SKY} />
      <Patch d={`M176 128L246 134V154L214 204H176Z${puff(168, 168, 46, 40, 9)}`} fill="#ffffffcc" />
      <Plate x={156} y={219} r={60} />
      <Sandwich x={143} y={221} scale={1.3} />
      <Apple x={193} y={222} scale={1.1} />
      <path
        d="M128 184q12-7 24-3q6 3 2 7t-6 1q-1 10-6 8t-3-8q-5 5-8 1q-6 0-3-6Z"
        fill={MINT.light}
        stroke-width="1.3"
      />
      <Streak
        d="M238 137l-34-2M236 143l-38 10M238 150l-32 22M242 157l-18 24"
        color={SKY.shade}
        width={2.2}
      />
      <Droplets
        fill={MINT.light}
        at={[
          { x: 186, y: 136, tilt: 90 },
          { x: 158, y: 142, tilt: 80, scale: 0.8 },
          { x: 180, y: 158, tilt: 70, scale: 1.1 },
          { x: 146, y: 164, tilt: 60, scale: 1.2 },
          { x: 174, y: 179, tilt: 55 },
          { x: 196, y: 182, tilt: 45 },
          { x: 216, y: 194, tilt: 30, scale: 0.9 },
          { x: 112, y: 208, tilt: 40, scale: 0.9 },
        ]}
      />
      <Streak
        d="M198 144h.1M170 146h.1M163 160h.1M196 166h.1M134 154h.1M128 172h.1M160 173h.1M212 178h.1M214 158h.1"
        color={GREEN.shade}
        width={3.2}
      />
      <path d="M284 74l12-10M298 88l14-7M268 66l7-13" stroke-width="2.5" />
    </Scene>
  );
}
