import type { JSX } from "preact";
import { CORAL, GREEN, ORANGE, PURPLE, SKY, SUN } from "../../../../../kit/art/palette";
import { Solid } from "../../../../../kit/art/shapes";
import { Bunting, PALE, Room, Rug, Scene } from "../../backdrops";
import { At, Child, Hero, type Spot } from "../../people";
import { Burst, rays } from "../cues";
import { Balloon, PartyHat, Present } from "../props";

const SCRAPS: Spot[] = [
  { x: 46, y: -70, tilt: 30 },
  { x: 76, y: -42, tilt: 70, scale: 1.2 },
  { x: 80, y: 2, tilt: 130, scale: 0.8 },
  { x: -8, y: -70, tilt: -30, scale: 0.7 },
];

/** Caught as it tears, with enough of it left to be known for a balloon. */
function BurstingBalloon(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Burst x={23} y={-22} scale={2.7} edge={ORANGE.shade} />
      <Burst x={18} y={-14} scale={1.9} fill={SUN.light} />
      <path d="M0 52q-12 12-2 24t0 24" stroke-width="1.5" />
      <path d="M0 43l-7 11H7Z" fill={CORAL.shade} />
      <Solid
        d="M0 46C-46 28-56-42-4-46L12-52Q4-40-6-32L6-30Q-2-20-14-12L2-10Q0-2-4 6L12 2Q14 10 12 18L26 8 30 16 44 8Q28 36 0 46Z"
        tone={CORAL}
        lit={[-22, -16]}
        shine="M-28-12q1-14 11-21"
      />
      {SCRAPS.map((scrap) => (
        <At key={scrap.x} {...scrap}>
          <path d="M-13 0Q0-13 14-2L6 1 4 9-2 2-9 7Z" fill={CORAL.base} stroke-width="1.6" />
        </At>
      ))}
      <At x={8} y={-8}>
        <path d={rays([-5, 25, 60, 100], 20, 40)} stroke-width="2.4" />
      </At>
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
      <Balloon x={24} y={52} tone={CORAL} tilt={-4} />
      <Balloon x={296} y={46} tone={PURPLE} tilt={3} />
      <BurstingBalloon x={180} y={92} />
      <Present tone={SKY} x={178} y={222} />
      <Child
        x={266}
        y={232}
        scale={0.76}
        tilt={-7}
        facing="left"
        look="shortGlasses"
        wearing={{ glasses: undefined }}
        face="wincing"
        arms="coverEars"
        onHead={<PartyHat tone={GREEN} />}
      />
      <Hero
        x={80}
        y={228}
        scale={1.08}
        facing="left"
        look="cornrowsSky"
        onHead={<PartyHat tone={PURPLE} />}
      />
    </Scene>
  );
}
