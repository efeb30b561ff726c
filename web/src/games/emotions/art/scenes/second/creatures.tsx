import type { ComponentChildren, JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Hallway, Park, Room, Rug, Scene, Shelf } from "../../backdrops";
import {
  At,
  Ball,
  Block,
  Blocks,
  Hero,
  Limb,
  Pair,
  Shadow,
  type Spot,
  Star,
  Teddy,
} from "../../people";
import { Motion } from "./cues";

const SLUG: Tone = { base: "#b08a5a", shade: "#87643f", light: "#ecd9b0" };
const SLIME = "#b9ee72";

function Eye({ x, y, r }: { x: number; y: number; r: number }): JSX.Element {
  return (
    <>
      <path d={oval(x, y, r)} fill={WHITE} stroke-width="1.4" />
      <Patch d={oval(x - r / 4, y, r / 2)} fill={INK} />
    </>
  );
}

function Boot({ children, ...spot }: Spot & { children?: ComponentChildren }): JSX.Element {
  return (
    <At {...spot}>
      <Solid
        d="M-20-62H20L18-29Q46-28 46-6H-18Z"
        tone={CORAL}
        lit={[-10, -40]}
        shine="M-11-42v22"
      />
      <path d="M-20-8H48v8H4v-3H-3v3H-20Z" fill={SUN.base} />
      <path d={oval(0, -62, 21, 7)} fill={SLATE.shade} />
      {children}
      <path d="M-21-62Q0-50 21-62v7Q0-43-21-55Z" fill={SUN.base} />
    </At>
  );
}

function BootWithSlug(): JSX.Element {
  return (
    <At x={24} y={50} scale={1.05}>
      <Boot>
        <Limb d="M42-96l-5-17M53-95l7-16" color={SLUG.base} width={3} />
        <Solid
          d="M-14-54C-18-86 6-92 26-88C32-104 60-104 62-86C63-70 46-66 32-67Q16-70 15-54Z"
          tone={SLUG}
          lit={[10, -90]}
          shine="M-6-70q4-11 16-12"
        >
          <Patch
            d={oval(6, -70, 2.5) + oval(17, -77, 2.5) + oval(27, -77, 2) + oval(0, -62, 2)}
            fill={SLUG.shade}
          />
        </Solid>
        <Eye x={36} y={-115} r={5.5} />
        <Eye x={61} y={-113} r={5.5} />
        <path d="M42-85q6 6 12 0" />
      </Boot>
      <g stroke-width="1.4">
        <path
          d="M-4-56Q14-58 17-67Q28-72 42-68Q52-68 57-74Q54-66 55-54a3.5 3.5 0 0 1-7 0q0-10-6-8q-4 2-3 16a4 4 0 0 1-8 0q1-16-5-14q-4 4-4 22a4 4 0 0 1-8 0q0-10-4-9q-3 2-3 6a4 4 0 0 1-7-1Z"
          fill={SLIME}
        />
        <path d="M55-42q-8 12 0 12t0-12ZM60-18q-7 11 0 11t0-11Z" fill={SLIME} />
      </g>
    </At>
  );
}

export function SlugBoot(): JSX.Element {
  return (
    <Scene>
      <Hallway tint="blue" />
      <Boot x={282} y={222} scale={0.62} />
      <path d="M214 224q-2-6 14-6q20-3 24 3t-14 7q-22 2-24-4Z" fill={SLIME} stroke-width="1.4" />
      <Hero
        x={88}
        y={226}
        scale={1.25}
        look="braidsBlond"
        wearing={{ outfit: "coat", top: SUN, shoes: WHITE }}
        arms="holdOut"
        holding={<BootWithSlug />}
      />
    </Scene>
  );
}

function BittenApple(): JSX.Element {
  const worm = "M4-4C10-22 28-10 32-28S18-48 26-60";
  return (
    <At x={32} y={-6}>
      <Limb d="M-8-24l-2-12" color={BROWN.shade} width={2.5} />
      <path d="M-10-32q-6-14-19-9q4 12 19 9Z" fill={GREEN.base} />
      <Solid
        d="M-7-24C-40-40-44 14-20 30Q-12 35-5 31Q12 38 24 20Q14 17 17 8Q8 0 17-7Q12-16 21-21Q10-32-7-24Z"
        tone={CORAL}
        lit={[-22, -12]}
        shine="M-27-4q0-10 6-14"
      />
      <path
        d="M24 20Q14 17 17 8Q8 0 17-7Q12-16 21-21Q8-26 2-16Q-11-13-8-2Q-14 10-2 15Q6 29 24 20Z"
        fill={CREAM.base}
        stroke-width="1.5"
      />
      <Patch d={oval(4, -2, 8, 7)} fill={BROWN.shade} />
      <Limb d={worm} color={PINK.base} width={10} />
      <Streak
        d="M7-17l6 6M19-22l2 9M25-27l9 4M25-36l9-3M20-45l9-2"
        color={PINK.shade}
        width={1.6}
      />
      <path d={oval(27, -61, 11, 10)} fill={PINK.base} />
      <Eye x={22} y={-65} r={4} />
      <Eye x={31} y={-65} r={4} />
      <path d="M22-57q4 3 8 0" stroke-width="1.5" />
      <Motion d="M44-40q5 8 0 16M51-44q7 12 0 24M10-56q-4 6-1 12" />
    </At>
  );
}

export function WormApple(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Hero
        x={104}
        y={230}
        scale={1.35}
        look="gingerStripes"
        arms="holdOut"
        holding={<BittenApple />}
      />
    </Scene>
  );
}

function LeapingFrog(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Limb
          d="M9 20L27 27L16 44M16 44l-3 9M16 44l5 9M16 44l11 3"
          color={GREEN.shade}
          width={5.5}
        />
        <Limb d="M12 4l14 2 8-10M34-4l-1-7M34-4l6-4M34-4l7 2" color={GREEN.base} width={3.5} />
      </Pair>
      <path d={oval(0, 10, 16, 18)} fill={GREEN.base} />
      <Patch d={oval(0, 14, 10, 11)} fill={GREEN.light} />
      <Pair>
        <path d={oval(12, -24, 9)} fill={GREEN.base} />
      </Pair>
      <Solid d={oval(0, -10, 24, 15)} tone={GREEN} lit={[-8, -18]} />
      <Eye x={-12} y={-24} r={6} />
      <Eye x={12} y={-24} r={6} />
      <path d="M-14-10Q0-6 14-10Q10 1 0 1T-14-10Z" fill={CORAL.shade} stroke-width="1.6" />
    </At>
  );
}

export function FrogInBox(): JSX.Element {
  return (
    <Scene>
      <Room tint="lilac">
        <Shelf x={46} y={36} of="books" />
        <Rug fill="#c8e4f7" />
      </Room>
      <Shadow x={212} y={224} r={70} />
      <path d="M156 174l-14-46H250l14 46Z" fill={ORANGE.light} />
      <Patch d="M161 170l-10-35h94l10 35Z" fill={BROWN.shade} />
      <Teddy x={176} y={188} tilt={-10} />
      <Ball x={251} y={184} tone={SKY} />
      <Block x={226} y={178} tilt={14} tone={PURPLE} />
      <Solid d={box(154, 174, 114, 50, 4)} tone={ORANGE} lit={[190, 180]} />
      <Star x={211} y={200} scale={1.7} fill={SUN.base} />
      <Blocks x={294} y={228} scale={0.9} />
      <Streak d="M202 166q-2-26 6-46M211 164q0-18 5-32M220 156q2-16 8-26" color={WHITE} width={3} />
      <Motion d="M180 112q2-14 8-22M266 124q8-10 10-22" />
      <LeapingFrog x={228} y={60} scale={1.3} tilt={12} />
      <Hero x={86} y={224} scale={1.2} look="cornrowsSky" arms="point" holding={<g />} />
    </Scene>
  );
}
