import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Garden, Park, Scene } from "../../backdrops";
import { At, Hero, Limb, type Spot } from "../../people";
import { Motion, Trail } from "../cues";
import { Eye } from "../props";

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

function Wasp(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M6-6C-26-20-22-46-8-38Q4-30 6-6ZM8-6C0-34 16-48 21-35Q22-22 8-6Z" fill="#f2fbff" />
      <path d="M4 8l-3 11M10 8l1 11M15 7l5 9M26-10q0-10 7-13M31-8q4-8 11-7" stroke-width="1.6" />
      <path d="M-35 3l-15 8 16-1Z" fill={INK} />
      <path d="M2 0C-2-18-30-14-38 8C-20 22 0 16 2 0Z" fill={SUN.base} />
      <path d="M-10-9q-4 11 1 20M-22-6q-3 10 1 19" stroke-width="5.5" />
      <path d={oval(9, 0, 9)} fill={SLATE.shade} />
      <path d={oval(26, 0, 12)} fill={SUN.base} />
      <path d={oval(28, -2, 5)} fill={WHITE} stroke-width="1.2" />
      <Patch d={oval(30, -1, 2.6)} fill={INK} />
      <path d="M23-8l11 3M27 7h5" stroke-width="1.6" />
    </At>
  );
}

export function BuzzingWasp(): JSX.Element {
  return (
    <Scene>
      <Garden />
      <Trail d="M196 116C170 160 36 150 36 100C36 30 180 16 214 44" />
      <Trail d="M270 104C270 150 210 166 150 150M270 70C250 10 130 34 74 60C40 78 50 120 90 130" />
      <Hero x={122} y={228} scale={1.15} look="gingerStripes" />
      <Wasp x={226} y={90} scale={1.25} facing="left" tilt={8} />
      <Streak
        d="M258 58l3-8 5 4 3-8 5 4 3-8M272 80l6-6 3 6 6-6 3 6 6-6M232 120l7 4-4 5 7 4-4 5"
        color={ORANGE.shade}
        width={2.4}
      />
    </Scene>
  );
}
