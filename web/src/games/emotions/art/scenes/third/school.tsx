import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  MINT,
  ORANGE,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  STONE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { Classroom, Outdoors, PALE, Scene, SchoolHall, Wash } from "../../backdrops";
import {
  Adult,
  At,
  Ball,
  Child,
  Hero,
  Limb,
  LOOKS,
  type LookName,
  Pair,
  puff,
  Shadow,
  SKINS,
  type Spot,
} from "../../people";
import { rays } from "./parts";

const TROUSERS: Tone = { base: "#4a78c9", shade: "#3a5fa8", light: SKY.light };

/** Seen from behind, around the hips. */
function TornSeat(): JSX.Element {
  return (
    <>
      <Pair>
        <Limb d="M12 6l3 30" color={TROUSERS.base} width={15} />
        <path d="M6 48v-7q9-5 17-1q5 2 5 8Z" fill={CORAL.shade} />
      </Pair>
      <Solid
        d="M0-24C38-28 36 24 6 20L0 17-6 20C-36 24-38-28 0-24Z"
        tone={TROUSERS}
        lit={[-10, -12]}
      />
      <path
        d="M0-23l6 6 8-2-1 7 8 3-4 6 4 6-8 2v7l-7-1-6 6-6-6-7 1V5l-8-2 4-6-4-6 8-3-1-7 8 2Z"
        fill={WHITE}
        stroke-width="1.6"
      />
      <Streak
        d="M0-14h.1M-9-7h.1M9-7h.1M0-2h.1M-8 5h.1M8 5h.1M0 10h.1"
        color={CORAL.base}
        width={5.5}
      />
    </>
  );
}

export function SplitTrousers(): JSX.Element {
  return (
    <Scene>
      <Classroom />
      <Child
        x={290}
        y={200}
        scale={0.75}
        look="curlsYellow"
        face="surprised"
        arms="down"
        facing="left"
      />
      <Child
        x={236}
        y={230}
        scale={0.85}
        look="braidsPurple"
        face="laughing"
        arms="point"
        facing="left"
      />
      <Ball x={42} y={228} tone={GREEN} />
      <Shadow x={128} y={226} r={42} />
      <Hero
        x={118}
        y={164}
        scale={1.1}
        tilt={38}
        facing="left"
        stance="upper"
        look="gingerStripes"
        wearing={{ top: GREEN }}
      />
      <At x={130} y={168} scale={1.2}>
        <TornSeat />
        <Streak d={rays([10, 35, 60, 110, 130], 35, 46)} color={ORANGE.shade} width={2.6} />
      </At>
    </Scene>
  );
}

function Note(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M5 0V-24q2 7 10 9" stroke-width="2.6" />
      <path d={oval(-1, 0, 6, 5)} fill={PURPLE.base} />
    </At>
  );
}

function FadingTune(): JSX.Element {
  return (
    <>
      <path d={puff(252, 48, 54, 32, 11) + oval(198, 84, 5) + oval(187, 92, 3)} fill={WHITE} />
      <Note x={218} y={60} />
      <g opacity=".5">
        <Note x={239} y={54} />
      </g>
      <g opacity=".18">
        <Note x={257} y={62} />
      </g>
      <Streak
        d="M273 38c0-14 21-14 21-1c0 8-10 7-10 16M284 64v.1"
        color={CORAL.shade}
        width={5.5}
      />
    </>
  );
}

function HeadFromBehind({ look, ...spot }: Spot & { look: LookName }): JSX.Element {
  const { skin, hairColor, top } = LOOKS[look];
  return (
    <At {...spot}>
      <path d={oval(0, 28, 24, 16)} fill={top.base} />
      <path d={oval(-17, 3, 4) + oval(17, 3, 4)} fill={skin.base} />
      <path d={oval(0, 0, 17)} fill={skin.base} />
      <path d="M-17 4C-23-25 23-25 17 4Q12 13 0 12T-17 4Z" fill={hairColor} />
    </At>
  );
}

export function ForgotSong(): JSX.Element {
  return (
    <Scene>
      <SchoolHall />
      <Hero
        x={140}
        y={198}
        scale={1.05}
        look="afroOrange"
        wearing={{ hair: "curls", skin: SKINS.brown }}
      />
      <path d="M196 198V136M184 199h24" stroke-width="3.5" />
      <Limb d="M200 140l-12-12" color={SLATE.base} width={5} />
      <path d={oval(184, 124, 8)} fill={STEEL.base} />
      <path d="M178 124l6-6M181 129l8-8" stroke-width="1" />
      <FadingTune />
      <Wash from={206} fill="#a97c56" />
      <path d="M0 206H320" />
      <Child x={32} y={244} scale={0.75} stance="upper" look="braidsBlond" face="plain" />
      <Child
        x={288}
        y={244}
        scale={0.75}
        stance="upper"
        look="shortGlasses"
        face="plain"
        facing="left"
      />
      <HeadFromBehind x={88} y={218} look="shortDungarees" />
      <HeadFromBehind x={136} y={222} look="buzzGreen" />
      <HeadFromBehind x={184} y={222} look="gingerStripes" />
      <HeadFromBehind x={232} y={218} look="shortBlond" />
    </Scene>
  );
}

function Schoolhouse(): JSX.Element {
  const windows = [124, 156, 188, 262, 294].flatMap((x) =>
    [56, 96, 136].map((y) => box(x, y, 20, 26, 2)),
  );
  return (
    <g stroke={SLATE.light} stroke-width="1.5">
      <path d="M112 184V44H324V184Z" fill="#f5a78f" />
      <path d="M104 46l16-22H324V46Z" fill="#9d93cf" />
      <path d={windows.join("")} fill={PALE.glass} />
      <path d="M212 184V30l24-24 24 24V184Z" fill={PALE.yellow} />
      <path d="M226 48q3-4 3-12a7 7 0 0 1 14 0q0 8 3 12ZM233 48q3 6 6 0" fill={SUN.shade} />
      <path d={oval(236, 78, 15)} fill={WHITE} />
      <path d="M236 68v10h-8" stroke-width="2.2" />
      <path d="M217 184V130a19 19 0 0 1 38 0v54ZM236 111v73M231 152v6M241 152v6" fill={SKY.shade} />
    </g>
  );
}

function Rucksack(): JSX.Element {
  return (
    <>
      <Solid d={box(-40, -20, 44, 46, 12)} tone={CORAL} lit={[-30, -10]} />
      <path d={box(-45, 2, 14, 20, 4)} fill={SUN.base} />
    </>
  );
}

export function FirstDay(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#ebe7ee" />
      <Schoolhouse />
      <Child x={250} y={200} scale={0.48} look="puffsPink" stance="walk" onBack={<Rucksack />} />
      <Child x={296} y={204} scale={0.5} look="shortBlond" facing="left" onBack={<Rucksack />} />
      <Adult
        x={36}
        y={204}
        scale={0.85}
        look="dadBuzz"
        wearing={{ skin: SKINS.tan, beard: true }}
        arms="wave"
      />
      <path d="M104 68q7 8 4 19M110 62q10 12 6 27M80 70q2-6 8-8" stroke-width="1.6" />
      <Limb
        d={`M0 172H98M0 204H98${[8, 26, 44, 62, 80].map((x) => `M${x} 164v50`).join("")}`}
        color={MINT.shade}
        width={2.5}
      />
      <path d={box(94, 156, 14, 60, 2) + oval(101, 149, 7)} fill={STONE.light} />
      <Hero
        x={170}
        y={230}
        look="pigtailsOrange"
        wearing={{ skin: SKINS.tan, top: VIOLET, pattern: undefined }}
        onBack={<Rucksack />}
        onBody={
          <Pair>
            <Limb d="M10-17q-2 14 6 24" color={CORAL.base} width={3} />
          </Pair>
        }
      />
    </Scene>
  );
}
