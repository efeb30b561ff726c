import type { JSX } from "preact";
import { CORAL, GREEN, MINT, SLATE, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Fence, Outdoors, Scene } from "../../backdrops";
import { At, Child, FrontHair, Hero, Limb, LOOKS, SKINS, type Spot } from "../../people";
import { Rays } from "../cues";

function Plait(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g fill={LOOKS.braidsPurple.hairColor}>
        <path d="M92 0l20-10-3 7 7 3-7 3 3 7Z" />
        {[84, 72, 60, 48, 36, 24, 12, 0].map((x) => (
          <At key={x} x={x}>
            <path d={oval(0, 0, 9, 7)} />
            <Streak d="M-1-4l5 4-5 4" color={SLATE.light} width={1.5} />
          </At>
        ))}
      </g>
      <Limb d="M94-5v10" color={SUN.base} width={3} />
    </At>
  );
}

function StopBubble(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-22 19A29 29 0 1 1-8 28L-26 42Z" fill={WHITE} />
      <Patch d="M-9-22H9L22-9V9L9 22H-9L-22 9V-9Z" fill={CORAL.shade} />
      <Streak d="M-6 2V-10M-1.5 0V-14M3 0V-13M7.5 3V-8M-5 9l-7-7" color={WHITE} width={3.6} />
      <Patch d={box(-8, -2, 17.4, 16, 6)} fill={WHITE} />
    </At>
  );
}

export function PulledHair(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Fence />
        <Patch d={oval(160, 218, 200, 32)} fill="#f8e3bd" />
      </Outdoors>
      <Child
        x={76}
        y={224}
        tilt={-12}
        look="shortDungarees"
        wearing={{ hair: "spiky", top: GREEN }}
        stance="walk"
        face="mischievous"
        arms="bothOut"
      />
      <Plait x={196} y={118} facing="left" tilt={21} />
      <path d={box(107, 140, 14, 19, 6)} fill={SKINS.peach.base} />
      <path d="M114 146h6M114 152h6" stroke-width="1.2" />
      <Hero
        x={226}
        y={226}
        scale={1.08}
        tilt={-6}
        look="braidsPurple"
        wearing={{ hair: "buzz", top: MINT }}
        onHead={<FrontHair hair="bun" color={LOOKS.braidsPurple.hairColor} tie={SUN.base} />}
      />
      <Rays x={170} y={112} tilt={-35} color={CORAL.shade} />
      <Streak d="M162 148l-28 11m7-8-7 8 11 1" color={CORAL.shade} width={2.6} />
      <StopBubble x={282} y={54} />
    </Scene>
  );
}
