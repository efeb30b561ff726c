import type { JSX } from "preact";
import { CORAL, SKY, SUN } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, Scene } from "../../backdrops";
import {
  type ArmPair,
  At,
  Child,
  Hero,
  type LegPose,
  Limb,
  LOOKS,
  PosedLegs,
  Shadow,
  type Spot,
} from "../../people";
import { Burst } from "../cues";

const SHOVING: ArmPair = [
  [[-22, 12], [-42, 22], "spread"],
  [[16, 4], [30, -10], "fist"],
];
const OFF_BALANCE: ArmPair = [
  [[-9, 15], [-11, 30], "spread"],
  [[8, 16], [12, 31], "spread"],
];
const STEPPING_UP: LegPose[] = [
  [
    [0, 18],
    [-3, 38],
  ],
  [
    [20, 0],
    [24, 16],
  ],
];
const STAGGERING: LegPose[] = [
  [
    [1, 15],
    [-7, 29],
  ],
  [
    [9, 12],
    [17, 24],
  ],
];
const QUEUE = [
  { look: "shortBlond", x: 17, y: 200, scale: 0.52 },
  { look: "headscarfTeal", x: 47, y: 207, scale: 0.55 },
  { look: "gingerStripes", x: 76, y: 214, scale: 0.58 },
] as const;

function Slide(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-18h26M0-40h26M0-62h26M0-84h26" color={SUN.base} width={4} />
      <Solid
        d="M26-114C60-114 54-34 88-24Q94-14 86-8C40-10 48-92 26-98Z"
        tone={CORAL}
        lit={[40, -100]}
      />
      <Streak d="M32-107C52-98 48-28 84-17" color={CORAL.light} width={4} />
      <Limb d="M0 0V-132q13-20 26 0V0" color={SKY.shade} width={5} />
      <path d={box(-5, -110, 36, 9, 3)} fill={SUN.base} />
    </At>
  );
}

export function QueuePusher(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(160, 214, 210, 38)} fill="#f8e3bd" />
      </Outdoors>
      <Slide x={228} y={220} />
      {QUEUE.map((child) => (
        <Child key={child.look} {...child} stance="walk" face="plain" gaze={[3.5, 0]} />
      ))}
      <Shadow x={144} y={226} r={28} />
      <At x={140} y={194} scale={0.92}>
        <PosedLegs look={LOOKS.patkaBlue} legs={STAGGERING} />
        <Hero stance="upper" tilt={-16} look="patkaBlue" arms={OFF_BALANCE} />
      </At>
      <Burst x={146} y={172} scale={0.7} fill={SUN.light} edge={SUN.shade} />

      <Shadow x={204} y={222} r={26} />
      <At x={203} y={180} scale={0.92}>
        <PosedLegs look={LOOKS.spikyGreen} legs={STEPPING_UP} />
        <Child
          stance="upper"
          tilt={-3}
          look="spikyGreen"
          face="mischievous"
          gaze={[-3, 2]}
          arms={SHOVING}
        />
      </At>
    </Scene>
  );
}
