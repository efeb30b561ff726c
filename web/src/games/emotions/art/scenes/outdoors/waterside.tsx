import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  INK,
  ORANGE,
  PURPLE,
  SKY,
  SLATE,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Bush, Outdoors, PALE, Scene, Wash } from "../../backdrops";
import { At, Child, Hero, Limb, puff, type Spot, Star } from "../../people";
import { Droplet } from "../cues";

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

/** About 170 from its lips, at the origin, to its tail. */
function Fish(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g fill={CORAL.base}>
        <path d="M-120 0l-44-34q-4 22 10 34q-14 12-10 34Z" />
        <path d="M-44-36q16-22-14-22l-38 22v12ZM-64 36l-26 18-6-30Z" />
      </g>
      <Solid d="M0 0C-14-54-92-52-130 0C-92 52-14 54 0 0Z" tone={ORANGE} lit={[-40, -20]}>
        <Streak
          d="M-66-28q-11 7 0 14M-82-18q-11 7 0 14M-98-8q-11 7 0 14M-84 6q-11 7 0 14"
          color={ORANGE.light}
          width={2.5}
        />
      </Solid>
      <path d="M-44-30q-14 30 0 60" />
      <path d="M-54 4q-22-4-24 18q18 4 24-8Z" fill={CORAL.base} />
      <path d={oval(-25, -12, 10)} fill={WHITE} />
      <Patch d={oval(-23, -12, 5.5)} fill={INK} />
      <Patch d={oval(-22, -14, 1.8)} fill={WHITE} />
      <path d={oval(0, 0, 6, 10)} fill={CORAL.base} />
      <Patch d={oval(1, 0, 2.2, 5)} fill={INK} />
    </At>
  );
}

export function BigFish(): JSX.Element {
  return (
    <Scene>
      <Outdoors ground="#97dcf5">
        <Bush x={160} y={176} scale={0.7} />
        <Streak d="M140 226q6 4 12 0q6 4 12 0M150 192q6 4 12 0" color={WHITE} width={2} />
      </Outdoors>
      <path d={box(14, 210, 12, 34, 2) + box(106, 210, 12, 34, 2)} fill={BROWN.shade} />
      <path d={box(-4, 206, 138, 12, 3)} fill={BROWN.base} />
      <Limb d="M108 156C132 80 170 0 226 22" color={SLATE.light} width={2.5} />
      <Hero
        x={66}
        y={207}
        look="shortGlasses"
        arms="holdOut"
        holding={<path d={oval(8, -12, 5.5)} fill={CORAL.base} />}
      />
      <path d={oval(246, 220, 56, 10)} fill={WHITE} stroke={SKY.shade} />
      <path d="M226 22l2 24" stroke-width="1.4" />
      <Fish x={228} y={48} scale={1.06} tilt={-97} />
      <Streak
        d="M294 96q8 18 2 38M304 104q5 12 2 24M180 150q2 14 12 24"
        color={SKY.shade}
        width={2.4}
      />
      <Droplet x={190} y={200} scale={1.4} tilt={140} />
      <Droplet x={298} y={188} scale={1.4} tilt={-140} />
      <Droplet x={290} y={164} tilt={-150} />
    </Scene>
  );
}
