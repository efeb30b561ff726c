import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  INK,
  PURPLE,
  SKY,
  SLATE,
  STONE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import {
  Bedroom,
  Bunting,
  GROUND,
  LivingRoom,
  PALE,
  Picture,
  Plant,
  Room,
  Rug,
  Scene,
} from "../../backdrops";
import {
  Adult,
  At,
  Bed,
  Chair,
  Hero,
  Limb,
  Pair,
  puff,
  Shadow,
  SKINS,
  type Spot,
  Teddy,
} from "../../people";
import { rays } from "./parts";

function OpenBook(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-41-45H41V3H6q-6 4-12 0H-41Z" fill={CORAL.base} />
      <Pair>
        <path d="M0-45Q16-55 37-49V-3Q16-8 0 0Z" fill={WHITE} />
      </Pair>
      <Teddy x={18} y={-10} scale={0.72} />
      <g stroke-width="1.2">
        <path d="M-29-13v-15h21v15Z" fill={SUN.base} />
        <path d="M-32-28l13.5-13L-5-28Z" fill={CORAL.base} />
        <path d="M-22-13v-9h7v9Z" fill={SKY.base} />
      </g>
    </At>
  );
}

export function BedtimeStory(): JSX.Element {
  return (
    <Scene>
      <Bedroom night />
      <Patch d={oval(146, 128, 112, 94)} fill="#fff0b055" />
      <Patch d={oval(146, 128, 94, 78)} fill="#ffe9b0bb" />
      <Chair x={228} y={220} scale={1.4} facing="left" />
      <Adult
        x={228}
        y={220}
        look="mumPonytail"
        facing="left"
        stance="chair"
        arms="holdOut"
        holding={<OpenBook x={-2} y={-1} scale={0.95} />}
      />
      <Bed x={66} y={230} scale={1.1}>
        <Hero look="shortBlond" stance="bed" wearing={{ top: PURPLE }} />
        <Teddy x={36} y={-35} scale={0.85} tilt={-12} />
      </Bed>
    </Scene>
  );
}

function Tablet(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-38, -27, 76, 54, 7)} fill={SLATE.base} />
      <Patch d={box(-31, -22, 62, 44, 2)} fill={SKY.light} />
      <Patch d="M-31 13H31v9H-31Z" fill={GREEN.base} />
      <Patch d={oval(-34.5, 0, 1.6)} fill={WHITE} />
      <g stroke-width="1.3">
        <path d="M-25 9V2l7-2 4-8H-1l5 8 7 2v7Z" fill={CORAL.base} />
        <path d="M-14 0l2-5h9l3 5Z" fill={WHITE} />
        <path d={oval(-16, 10, 4) + oval(3, 10, 4)} fill={SLATE.light} />
        <path d={oval(22, 2, 4) + oval(20, -12, 4) + oval(8, -15, 4)} fill={SUN.base} />
      </g>
    </At>
  );
}

export function TabletAway(): JSX.Element {
  return (
    <Scene>
      <LivingRoom tint="mint" />
      <Adult
        x={268}
        y={226}
        look="dadShort"
        wearing={{ skin: SKINS.tan, beard: true }}
        face="plain"
        facing="left"
        arms="reachUp"
        holding={<Tablet x={20} y={-18} tilt={-10} />}
      />
      <path d={box(120, 138, 54, 38, 6)} fill="#ffffffaa" stroke-dasharray="4 5" />
      <Hero x={72} y={GROUND} scale={1.1} look="buzzHearingAid" arms="bothOut" />
      <path d="M148 130q4-22 13-38l-9-4 23-14 5 26-9-4q-12 14-23 34Z" fill={SUN.base} />
      <path d="M134 112q2-18 10-34M176 128q4-12 12-22" />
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
      <Streak d="M198 30v30M226 30v30M186 46v18M238 46v18" color={STONE.base} width={2} />
      <Shadow x={212} y={GROUND} r={38} />
      <Spider x={212} y={120} scale={1.1} />
      <Hero x={84} y={GROUND} scale={1.1} look="puffsPink" />
    </Scene>
  );
}

function Balloon({ tone, ...spot }: Spot & { tone: Tone }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0 26q-8 20 0 40t0 40" stroke-width="1.2" />
      <path d="M0 22l-4 7h8Z" fill={tone.shade} />
      <Solid
        d="M0 24C-30 12-24-24 0-24S30 12 0 24Z"
        tone={tone}
        lit={[-8, -10]}
        shine="M-12-6q1-8 7-11"
      />
    </At>
  );
}

function BurstingBalloon(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path
        d="M0-88L16-56 48-76 46-40 84-40 60-10 90 12 54 24 66 62 28 52 12 84-10 54-42 74-44 38-82 34-58 6-86-22-50-32-56-68-20-54Z"
        fill={SUN.base}
      />
      <Patch
        d="M0-46L10-22 36-32 26-6 46 10 20 16 18 42 0 24-24 38-22 12-46-2-22-12-28-36-8-24Z"
        fill={WHITE}
      />
      <path d="M0 58q12 14-2 28t6 36" stroke-width="1.5" />
      <path d="M0 52l-6 10H6Z" fill={PURPLE.shade} />
      <path d="M0 54Q-18 50-27 34l11 3 5-9 10 10 10-10 6 9 12-3Q18 50 0 54Z" fill={PURPLE.base} />
      {[-100, -50, 0, 50, 100].map((tilt) => (
        <At key={tilt} y={-4} tilt={tilt}>
          <path d="M-16-44Q0-53 16-44L9-29 4-35-2-23-7-34-11-31Z" fill={PURPLE.base} />
          <Streak d="M-8-43q5-2 10-2" color={PURPLE.light} width={2} />
        </At>
      ))}
      <path d={rays([-75, -25, 25, 75, 135, 180, 225], 7, 20)} />
      <path
        d="M56-62l13-9-1 14ZM68 38l14 4-9 9ZM-34-72l-4-14 13 6Z"
        fill={PURPLE.base}
        stroke-width="1.5"
      />
      <path d={rays([18, 52, 82, 112, 150], 82, 100)} stroke-width="3" />
    </At>
  );
}

export function PoppedBalloon(): JSX.Element {
  return (
    <Scene>
      <Room tint="blue">
        <Bunting />
        <Rug fill={PALE.pink} />
      </Room>
      <Balloon x={24} y={72} tone={CORAL} tilt={-3} scale={0.95} />
      <Balloon x={50} y={48} tone={PURPLE} tilt={8} scale={0.95} />
      <BurstingBalloon x={212} y={104} />
      <Hero x={106} y={226} scale={1.1} look="cornrowsSky" />
    </Scene>
  );
}
