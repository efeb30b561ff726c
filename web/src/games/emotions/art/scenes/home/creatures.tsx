import type { ComponentChildren, JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PURPLE,
  SKY,
  SLATE,
  STONE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { GROUND, Hallway, PALE, Picture, Plant, Room, Rug, Scene, Shelf } from "../../backdrops";
import {
  At,
  Ball,
  Block,
  Blocks,
  Hero,
  Limb,
  Pair,
  puff,
  Shadow,
  type Spot,
  Star,
  Teddy,
} from "../../people";
import { Motion, rays } from "../cues";
import { Eye } from "../props";

const SLIME = "#b9ee72";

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

const SLUG: Tone = { base: "#b08a5a", shade: "#87643f", light: "#ecd9b0" };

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

function Spider(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Limb
          d="M18-14Q38-52 52-26M22-4Q52-30 63 2M22 6Q54-4 56 30M16 14Q42 16 36 48"
          color={SLATE.base}
          width={3.5}
        />
        <path
          d="M35-33l-3-6M45-35l3-6M47-16l2-6M57-10l6-3M50 12l6-3M55 22l6-1M36 29h6M37 39l6 2"
          stroke-width="1.4"
        />
      </Pair>
      <path
        d={rays([-100, -80, -60, -40, -20, 20, 40, 60, 80, 100], 20, 33)}
        transform="translate(0 -14)"
      />
      <Solid d={puff(0, -14, 25, 24, 18)} tone={SLATE} lit={[-8, -26]} />
      <Streak d="M-12-26q12-7 24 0M-16-17q16-8 32 0" color={PURPLE.base} width={3} />
      <path d={puff(0, 11, 20, 17, 14)} fill={SLATE.base} />
      <Pair>
        <path d={oval(8, 8, 7.5)} fill={WHITE} stroke-width="1.3" />
        <path d="M3 22l3 8 3-9Z" fill={WHITE} stroke-width="1" />
      </Pair>
      <Patch d={oval(-11, 9, 3.4) + oval(5, 9, 3.4)} fill={INK} />
    </At>
  );
}

export function BigSpider(): JSX.Element {
  return (
    <Scene>
      <Room tint="peach">
        <Rug fill={PALE.violet} />
        <Picture x={34} y={44} />
        <Plant x={298} y={186} />
      </Room>
      <g transform="translate(320 0)" stroke={STONE.shade} stroke-width="1.3">
        <path d={rays([190, 214, 238, 262], 0, 86)} />
        <path d="M-5 30q-4-8-12-5q0-8-8-9q3-8-5-12M-9 52q-7-13-21-8q0-14-15-16q4-14-7-21M-13 75q-10-19-29-12q-1-20-22-23q5-20-11-29" />
      </g>
      <path d="M212 0V90" stroke-width="1.5" />
      <Motion d="M198 30v30M226 30v30M186 46v18M238 46v18" />
      <Shadow x={212} y={GROUND} r={38} />
      <Spider x={212} y={120} scale={1.1} />
      <Hero x={84} y={GROUND} scale={1.1} look="puffsPink" />
    </Scene>
  );
}
