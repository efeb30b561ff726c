import type { JSX } from "preact";
import {
  CORAL,
  INK,
  ORANGE,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, PALE, Park, Scene, Wash } from "../../backdrops";
import { At, Child, Dog, Hero, Limb, Pair, puff, Shadow, type Spot, Star } from "../../people";
import { Motion } from "./cues";

const MUD: Tone = { base: "#94592f", shade: "#6f3f22", light: "#c58d5c" };

function Fly(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d={oval(4, -4, 4, 3)} fill={WHITE} stroke-width="1" />
      </Pair>
      <Patch d={oval(0, 0, 4, 3.4)} fill={INK} />
    </At>
  );
}

/** Legs of the scene's own, so that the shoe stays in the air in every pose. */
function LegsWithDirtyShoe(): JSX.Element {
  return (
    <>
      <Limb d="M-7 0l-2 29M7 0Q30-16 38-5" color={SLATE.base} width={11.5} />
      <path d="M-2 38V28q-7-3-13 1q-11 1-11 9Z" fill={SUN.base} />
      <Limb d="M55 22q4 6 2 14M70 12q5 10 2 22" color={MUD.base} width={2.5} />
      <At x={46} y={6} tilt={-35} scale={1.2}>
        <path d="M-10 7V-8q7 2 13-3q4 5 14 6q11 2 11 12Z" fill={SUN.base} />
        <path d={box(-11, 4, 40, 6, 3)} fill={WHITE} />
        <path d="M1-4l3-4M6-2l3-4" stroke-width="1.3" />
        <path
          d="M-4 11q2-5 7-3q4-5 8-2q4-1 5-5q5-3 9 0q7 4 4 11q-4 5-9 2q-5 4-11 0q-10 4-13-3Z"
          fill={MUD.base}
          stroke-width="1.4"
        />
      </At>
    </>
  );
}

export function DogMess(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Dog x={274} y={192} scale={0.9} />
      <Shadow x={86} y={220} r={28} />
      <At x={92} y={174} scale={1.25}>
        <LegsWithDirtyShoe />
      </At>
      <At x={190} y={228}>
        <path d="M-44-2q-4-10 12-11h36V0Q-30 4-44-2Z" fill={MUD.base} />
        <Solid d={box(-16, -15, 56, 16, 8)} tone={MUD} lit={[0, -12]} />
        <Solid d={box(-8, -27, 41, 14, 7)} tone={MUD} lit={[0, -24]} />
        <Solid d="M2-26q-4-9 7-11q6-2 5-8q15 8 11 19Z" tone={MUD} lit={[8, -34]} />
        <Patch d={oval(-54, 2, 4, 2) + oval(49, 0, 4, 2)} fill={MUD.base} />
      </At>
      <Streak
        d="M176 150q-8-8 0-16t0-16M198 168q-8-9 0-18t0-18t0-18M219 178q-8-8 0-16t0-16"
        color="#7d9c2b"
        width={3.5}
      />
      <Fly x={186} y={100} scale={1.2} tilt={-15} />
      <Fly x={222} y={124} scale={1.2} tilt={20} />
      <Hero x={92} y={174} scale={1.25} stance="upper" look="buzzHearingAid" arms="open" />
    </Scene>
  );
}

function Splash(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g stroke={SKY.shade} stroke-width="1.6">
        <path
          d="M-20 0Q-20-16-32-24Q-20-24-13-15Q-12-30-20-42Q-6-34-1-20Q2-38 12-48Q10-30 13-16Q20-26 32-28Q20-16 20 0Z"
          fill={SKY.light}
        />
        <path d={puff(0, -1, 24, 6, 9)} fill={WHITE} />
        <path
          d={
            oval(-32, -38, 3, 4) + oval(-6, -56, 3, 4) + oval(26, -48, 3, 4) + oval(14, -66, 2.5, 3)
          }
          fill={SKY.light}
        />
      </g>
    </At>
  );
}

export function BeachDay(): JSX.Element {
  return (
    <Scene>
      <Outdoors hills="none">
        <Wash from={118} fill="#8fdaf3" />
        <path d="M18 113h30l-6 8H24Z" fill={PALE.red} />
        <path d="M31 111V85l15 25Z" fill={PALE.white} />
      </Outdoors>
      <Hero
        x={92}
        y={184}
        scale={1.15}
        stance="upper"
        look="shortBlond"
        wearing={{ outfit: "swimsuit" }}
        arms="open"
      />
      <Child
        x={238}
        y={182}
        stance="upper"
        look="braidsBlond"
        wearing={{ outfit: "swimsuit", top: PURPLE, pattern: "dots" }}
        face="laughing"
        facing="left"
        arms="open"
      />
      <path
        d="M0 178q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0q16 8 32 0V240H0Z"
        fill={SKY.base}
        stroke="none"
      />
      <Streak
        d="M58 182q34 12 68 0M208 182q30 11 60 0M20 200q6 4 12 0q6 4 12 0M180 204q6 4 12 0q6 4 12 0"
        color={WHITE}
        width={2.5}
      />
      <Splash x={168} y={184} scale={1.15} />
      <Splash x={34} y={186} scale={0.7} tilt={-12} />
      <Splash x={292} y={186} scale={0.65} tilt={12} />
      <Patch d="M0 216q40-10 80 0t80 0t80 0t80-4V240H0Z" fill={WHITE} />
      <Patch d="M0 222q40-10 80 0t80 0t80 0t80-4V240H0Z" fill="#fde3a2" />
      <path d="M270 214q12-24 24 0" />
      <path d="M268 213h28l-4 22h-20Z" fill={SUN.base} />
      <Star x={44} y={228} tilt={14} fill={ORANGE.base} />
    </Scene>
  );
}

export function LostBalloon(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Balloon x={232} y={34} scale={1.2} tilt={38} />
      <Motion d="M172 62l12-13M166 82l18-20M208 96l14-16M228 92l9-11" />
      <Hero x={90} y={230} scale={1.08} look="longYellow" arms="reachUp" />
    </Scene>
  );
}
/** Centred on the origin, with its string hanging 70 below. */
function Balloon({ tone = CORAL, ...spot }: Spot & { tone?: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0 26q-7 11 0 22t-1 22" stroke-width="1.4" />
      <path d="M0 21l-4 7h8Z" fill={tone.shade} />
      <Solid
        d="M0 23C-25 13-27-23 0-23S25 13 0 23Z"
        tone={tone}
        lit={[-9, -12]}
        shine="M-12-6q1-8 7-10"
      />
    </At>
  );
}
