import type { JSX } from "preact";
import { CORAL, SKY, STONE, SUN, WHITE } from "../../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Fence, Outdoors, Scene } from "../../backdrops";
import { At, Ball, Child, Hero, Limb, puff, type Spot } from "../../people";
import { Arrow, Motion, Speech } from "./cues";

export function LeftOut(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Fence />
        <Patch d={oval(232, 210, 106, 27)} fill="#f8e3bd" />
      </Outdoors>
      <Child x={234} y={196} scale={0.66} look="afroMint" face="laughing" arms="reachUp" />
      <Child
        x={291}
        y={226}
        scale={0.72}
        look="shortBlond"
        face="laughing"
        facing="left"
        stance="run"
        arms="reachUp"
      />
      <Motion d="M252 104q0-12 6-20M290 84q8 10 8 22" />
      <Ball x={274} y={90} scale={1.25} tone={SUN} />
      <Child x={170} y={224} scale={0.95} look="bobRed" face="bored" facing="left" arms="wave" />
      <Speech x={128} y={42} speaker="right">
        <Ball y={18} scale={1.3} tone={SUN} />

        <Streak d={`${oval(0, 0, 23)}M16-16L-16 16`} color={CORAL.shade} width={4.5} />
      </Speech>
      <Hero x={56} y={226} scale={1.05} look="redCurls" />
    </Scene>
  );
}

function Slide(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0-20h24M0-42h24M0-64h24M0-86h24" color={SUN.base} width={4} />
      <Limb d="M0 0V-126q12-18 24 0V0" color={SKY.shade} width={5} />
      <Solid
        d="M0-110H26C62-110 56-22 94-18V-4C42-4 50-96 24-98H0Z"
        tone={CORAL}
        lit={[30, -100]}
      />
    </At>
  );
}

export function QueuePusher(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Patch d={oval(160, 216, 200, 33)} fill="#f8e3bd" />
      </Outdoors>
      <Slide x={224} y={216} />
      <Child x={16} y={208} scale={0.66} look="braidsBlond" face="plain" />
      <Child x={52} y={214} scale={0.72} look="curlsYellow" face="plain" />
      <Arrow d="M18 98C24 26 160 14 186 68" x={188} y={73} tilt={66} />
      <Hero x={108} y={226} scale={1.02} tilt={-6} look="patkaBlue" />

      <Child
        x={172}
        y={224}
        scale={0.95}
        tilt={9}
        stance="run"
        look="gingerStripes"
        face="mischievous"
        arms="open"
      />
      <path d={puff(148, 226, 7, 4, 5)} fill={WHITE} stroke={STONE.base} stroke-width="1.3" />
    </Scene>
  );
}
