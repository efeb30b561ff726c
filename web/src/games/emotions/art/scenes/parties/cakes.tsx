import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  MINT,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Rug, Scene } from "../../backdrops";
import { Adult, At, Child, Hero, LOOKS, puff, type Spot } from "../../people";
import { Note } from "../cues";
import { PartyHat, Plate, Present, Tabletop } from "../props";

function Cake(): JSX.Element {
  return (
    <At x={14} y={-4}>
      <Patch d={oval(0, -54, 42, 25)} fill="#fff4bdcc" />
      <Solid d={box(-34, -38, 68, 36, 6)} tone={BROWN} lit={[-14, -30]} />
      <Streak d="M-31-12H31" color={CREAM.base} width={4} />
      <path
        d="M-35-26v-7q0-7 7-7h56q7 0 7 7v7q-7 11-14 0q-7 11-14 0q-7 11-14 0q-7 11-14 0q-7 11-14 0Z"
        fill={PINK.base}
      />
      {[SKY, GREEN, PURPLE, CORAL, MINT].map((tone, i) => (
        <g key={tone.base} transform={`translate(${i * 13 - 26} -37)`} stroke-width="1.3">
          <path d={box(-2.5, -16, 5, 16, 1)} fill={tone.base} />
          <path d="M0-31q-9 13 0 13t0-13Z" fill={SUN.base} stroke={ORANGE.shade} />
        </g>
      ))}
      <path d={box(-42, -4, 84, 6, 3)} fill={WHITE} />
    </At>
  );
}

export function BirthdayCake(): JSX.Element {
  const crown = <path d="M-19-29l-4-24 13 10 10-15 10 15 13-10-4 24Q0-34-19-29Z" fill={SUN.base} />;
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <Rug fill={PALE.pink} />
      </Room>
      <Child
        x={36}
        y={206}
        scale={0.74}
        look="ponytailSky"
        face="laughing"
        arms="hold"
        onHead={<PartyHat tone={PINK} />}
      />
      <Note x={18} y={58} tilt={-10} />
      <Note x={54} y={68} scale={0.8} />
      <Note x={170} y={54} tilt={10} />
      <Adult
        x={284}
        y={228}
        look="mumAfro"
        face="laughing"
        facing="left"
        stance="walk"
        arms="bothOut"
        holding={
          <At y={8}>
            <Cake />
          </At>
        }
      />
      <Present x={188} y={226} tone={CORAL} scale={1.15} />
      <Present x={226} y={230} tone={MINT} scale={0.8} />
      <Hero x={114} y={226} scale={1.12} look="buzzGreen" onHead={crown} />
    </Scene>
  );
}

function CakeSlice(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-46 2V-62L44-68V0Z" tone={BROWN} lit={[-20, -40]}>
        <Streak d="M-42-36L40-40M-42-16L40-19" color={CREAM.base} width={7} />
      </Solid>
      <path
        d="M-46-62L20-88Q42-84 44-68v10q-7 9-15 0q-8 11-15 1q-8 10-15 1q-8 11-15 1q-8 10-15 1q-9 9-15 0Z"
        fill={PINK.base}
      />
      <path d={puff(14, -78, 13, 6, 7)} fill={WHITE} />
      <path d={oval(14, -90, 8)} fill={CORAL.shade} />
      <path d="M14-97q1-7 7-9" />
    </At>
  );
}

export function UnfairCake(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Bunting />
      </Room>
      <Hero x={72} y={192} scale={1.15} stance="upper" look="shortDungarees" />
      <Child
        x={270}
        y={184}
        scale={1.15}
        stance="upper"
        look="bobRed"
        wearing={{ hairColor: LOOKS.shortDungarees.hairColor }}
        facing="left"
        face="laughing"
      />
      <Tabletop tone={MINT} />
      <Plate x={76} y={219} r={52} />
      <g stroke-width="6">
        <CakeSlice x={76} y={221} scale={0.22} />
      </g>
      <Plate x={208} y={220} r={64} />
      <CakeSlice x={204} y={222} scale={1.05} facing="left" />
    </Scene>
  );
}
