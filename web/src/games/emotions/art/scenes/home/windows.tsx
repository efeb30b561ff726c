import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  MINT,
  PINK,
  SKY,
  STONE,
  SUN,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Room, Rug, Scene, Shelf, Wash } from "../../backdrops";
import { At, Bed, Hero, Limb, puff } from "../../people";
import { Burst } from "../cues";

function StormWindow(): JSX.Element {
  return (
    <>
      <path d={box(164, 10, 148, 146, 5)} fill={VIOLET.light} />
      <path d={box(171, 17, 134, 132, 2)} fill="#2c2c6e" />
      <Burst x={238} y={92} scale={2.9} fill="#5b5fb8" />
      <Burst x={238} y={92} scale={2} fill="#a9b0f0" tilt={18} />
      <Streak
        d="M186 80l-4 10M184 108l-4 10M196 128l-4 10M294 78l-4 10M296 108l-4 10M280 130l-4 10"
        color={SKY.base}
        width={2.2}
      />
      <path d="M232 56h30l-15 28h17l-46 60 13-44h-17Z" fill={SUN.base} />
      <Streak d="M238 72l-12 21" color={SUN.light} />
      <Solid d={puff(238, 45, 52, 18, 9)} tone={STONE} lit={[225, 30]} />
      <path d={box(158, 150, 160, 8, 3)} fill={VIOLET.light} />
    </>
  );
}

export function ThunderNight(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac">
        <Shelf x={44} y={36} of="books" />
        <Wash fill="#2d35a099" />
        <Patch d="M170 150H306L262 240H60Z" fill="#fff4bd33" />
      </Room>
      <StormWindow />
      <Streak
        d="M155 40l-9 9 5 10-9 9 6 10-4 11 10 9M141 26l-12 12 5 12-9 10M138 102l5 12 12 4"
        color={SUN.base}
        width={3.2}
      />
      <Bed x={68} y={232} scale={1.15} tone={PINK}>
        <Hero stance="bed" look="bobRed" wearing={{ outfit: "jumper", top: SUN }} />
      </Bed>
    </Scene>
  );
}

function SnowyGarden(): JSX.Element {
  return (
    <>
      <path d={box(136, 22, 166, 150, 2)} fill="#8fd0f7" />
      <g stroke="#6f8fc4" stroke-width="1.5">
        <path d="M136 124q50-16 90-4t76-4v56H136Z" fill={WHITE} />
        <path d="M166 130V96h44v34Z" fill={CORAL.base} />
        <path d="M182 130v-20h12v20Z" fill={SUN.base} />
        <path
          d="M160 100q-5-5 2-11l21-19q5-4 10 0l21 19q7 6 2 11q-7 5-14 0q-7 6-14 0q-7 6-14 0q-7 5-14 0Z"
          fill={WHITE}
        />
        <path d={box(250, 132, 10, 16, 1)} fill={BROWN.base} />
        <path d="M255 56l20 30h-7l16 26h-8l14 24H220l14-24h-8l16-26h-7Z" fill={MINT.shade} />
        <path
          d="M255 54l18 27q-9 6-18 0q-9 6-18 0ZM240 89q15 6 30 0l11 18q-9 6-17 0q-9 6-18 0q-8 6-17 0ZM233 115q22 6 44 0l9 15q-10 6-20 0q-11 6-22 0q-10 6-20 0Z"
          fill={WHITE}
        />
        <path d="M160 144q16-5 32 0M196 160q20-6 40 0M250 156q12-4 24 0" stroke="#bcd8f2" />
      </g>
      {[
        [178, 46],
        [222, 62],
        [268, 40],
      ].map(([x, y]) => (
        <At key={x} x={x} y={y}>
          {[0, 60, 120].map((tilt) => (
            <At key={tilt} tilt={tilt}>
              <Streak d="M0-11v22M-3-9l3 3 3-3M-3 9l3-3 3 3" color={WHITE} width={1.8} />
            </At>
          ))}
        </At>
      ))}
      <Streak
        d="M202 36h.1M240 38h.1M164 68h.1M200 60h.1M224 92h.1M280 66h.1M156 108h.1"
        color={WHITE}
        width={5}
      />
      <path d={box(136, 22, 166, 150, 2)} />
    </>
  );
}

export function SnowMorning(): JSX.Element {
  return (
    <Scene>
      <Room tint="cream">
        <Rug fill="#c8e4f7" />
      </Room>
      <path d={box(130, 16, 178, 160, 3)} fill={BROWN.light} />
      <SnowyGarden />
      <path d={box(124, 168, 190, 8, 3)} fill={BROWN.light} />
      <path d="M118 14h46Q160 100 128 150q12 16 12 38H112q2-24 6-38Z" fill={CORAL.base} />
      <path d="M286 14h32V188H296q0-30 8-62Q286 80 286 14Z" fill={CORAL.base} />
      <Streak
        d="M132 18q2 70-9 122M148 18q-2 60-16 108M302 18q0 60 8 100"
        color={CORAL.shade}
        width={2}
      />
      <Limb d="M112 12H320" color={BROWN.base} width={4} />
      <Hero
        x={74}
        y={224}
        scale={1.12}
        look="shortDungarees"
        arms="holdOut"
        holding={<g />}
        wearing={{
          outfit: "jumper",
          pattern: "stripes",
          top: MINT,
          bottom: MINT.base,
          barefoot: true,
        }}
      />
    </Scene>
  );
}
