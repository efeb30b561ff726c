import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  MINT,
  PINK,
  PURPLE,
  SKY,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { PALE, Room, Scene } from "../../backdrops";
import {
  Adult,
  At,
  Ball,
  Bed,
  Block,
  Blocks,
  Child,
  Hero,
  Limb,
  Pair,
  puff,
  Star,
  Table,
  Teddy,
} from "../../people";
import { Glint, Trail } from "./cues";

function ToyShelves(): JSX.Element {
  return (
    <>
      <path d={box(8, 42, 84, 140, 4)} fill={BROWN.light} />
      <path d={box(8, 86, 84, 5, 1) + box(8, 128, 84, 5, 1)} fill={BROWN.base} />
      <Blocks x={34} y={86} />
      <Ball x={74} y={86} />
      {[CORAL, SUN, GREEN, SKY].map((tone, i) => (
        <path key={tone.base} d={box(14 + i * 8, 100, 8, 28, 1)} fill={tone.base} />
      ))}
      <path d="M51 123v-9h7l4-8h14l5 8h6v9Z" fill={PURPLE.base} />
      <path d={oval(60, 123, 4) + oval(79, 123, 4)} fill={WHITE} />
      <Teddy x={30} y={41} scale={0.75} tone={PINK} />
      <path d="M52 33h32l-6 8H58Z" fill={CORAL.base} />
      <path d="M66 30V8l16 22Z" fill={WHITE} />
    </>
  );
}

export function TidyRoom(): JSX.Element {
  return (
    <Scene>
      <Room tint="mint">
        <path d={box(228, 24, 82, 153, 2)} fill={PALE.white} />
        <path d={box(235, 31, 68, 146, 1)} fill={PALE.yellow} />
        <path d="M303 31l20-10V190l-20-13Z" fill={PALE.blue} />
      </Room>
      <ToyShelves />
      <Adult
        x={264}
        y={204}
        scale={0.92}
        look="mumPonytail"
        facing="left"
        face="laughing"
        arms="open"
      />
      <Ball x={44} y={192} tone={SKY} />
      <Block x={70} y={186} tone={GREEN} tilt={-12} />
      <Hero
        x={152}
        y={226}
        scale={1.05}
        look="shortBlond"
        facing="left"
        arms="holdOut"
        holding={<Teddy x={10} y={22} />}
      />
      <Solid d={box(26, 183, 90, 46, 5)} tone={CORAL} lit={[50, 190]} />
      <Star x={71} y={207} scale={1.4} fill={SUN.base} />
      <Glint x={108} y={36} scale={1.3} />
      <Glint x={126} y={56} scale={0.8} />
      <Glint x={206} y={204} scale={1.1} />
      <Glint x={226} y={224} scale={0.8} />
      <Glint x={14} y={206} />
    </Scene>
  );
}

function IcePackAndThermometer(): JSX.Element {
  return (
    <>
      <path d="M-5-50l-3-9H8l-3 9Z" fill={WHITE} />
      <Solid
        d="M-24-30C-28-58 28-58 24-30Q0-23-24-30Z"
        tone={SKY}
        lit={[-8, -44]}
        shine="M-14-38l5-6"
      />
      <Patch d={oval(2, 6, 5, 4)} fill={CORAL.base} />
      <Limb d="M13 19l32 6" color={WHITE} width={5} />
      <Streak d="M15 19.4l21 4" color={CORAL.shade} width={2.2} />
    </>
  );
}

export function IllInBed(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac" />
      <path d={box(146, 12, 166, 132, 4)} fill={WHITE} />
      <path d={box(153, 19, 152, 118, 2)} fill="#c5ebff" />
      <Patch d="M154 108q70-16 150 0v28H154Z" fill={PALE.green} />
      <Patch d={oval(270, 31, 9)} fill={SUN.base} />
      <Child
        x={194}
        y={130}
        scale={0.56}
        look="pigtailsOrange"
        stance="run"
        face="laughing"
        arms="reachUp"
      />
      <Child x={266} y={130} scale={0.56} look="patkaBlue" facing="left" face="happy" />
      <Trail d="M226 30q16-2 26 12" />
      <Ball x={210} y={46} scale={0.8} />
      <path d={box(228, 19, 4, 118, 0)} fill={WHITE} stroke-width="1.2" />
      <At x={229}>
        <Pair>
          <path d="M56 10H88V140H74q-2-30 4-52Q58 60 56 10Z" fill={PALE.red} />
        </Pair>
      </At>
      <path d={box(138, 140, 180, 7, 3) + box(136, 6, 184, 5, 2)} fill={PALE.wood} />
      <Bed x={70} y={230} scale={1.2}>
        <Hero
          look="buzzGreen"
          stance="bed"
          wearing={{ top: MINT }}
          onHead={<IcePackAndThermometer />}
        />
      </Bed>
      <Table x={264} y={232} width={92} scale={0.85} />
      <path d="M243 176l-5-15 11 3 9-6-1 18Z" fill={WHITE} />
      <path d={box(232, 175, 34, 17, 2)} fill={PINK.base} />
      <path d={box(275, 166, 20, 26, 5)} fill={BROWN.shade} />
      <path d={box(279, 159, 12, 7, 1) + box(275, 173, 20, 13, 1)} fill={WHITE} />
      <Streak d="M285 176v7M281.5 179.5h7" color={GREEN.shade} width={2.4} />
      <path d={puff(132, 178, 7, 5, 6) + puff(160, 186, 6, 5, 5)} fill={WHITE} stroke-width="1.4" />
    </Scene>
  );
}
