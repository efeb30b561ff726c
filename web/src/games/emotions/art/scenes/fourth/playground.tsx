import type { JSX } from "preact";
import { CORAL, GREEN, MINT, SKY, SLATE, SUN, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Streak } from "../../../../../kit/art/shapes";
import { Distant, Fence, House, Outdoors, Scene, Tree, Wash } from "../../backdrops";
import { Adult, At, Child, Hero, Limb, LOOKS, puff, Shadow, SKINS, type Spot } from "../../people";
import { FrontHair } from "../../people/hair";
import { Rays } from "./cues";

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

const RUNGS = [132, 151, 169, 185, 200, 213, 224];

/** Everything on the ground is tiny, so that the top looks a long way up. */
export function StuckUpHigh(): JSX.Element {
  return (
    <Scene>
      <Distant>
        <Wash fill="#d9f1ff" />
        <Patch
          d={puff(46, 112, 32, 11, 8) + puff(276, 84, 30, 10, 8) + puff(256, 150, 20, 7, 7)}
          fill={WHITE}
        />
        <Wash from={212} fill="#c9edae" />
        <Tree x={22} y={218} scale={0.36} />
        <House x={60} y={216} scale={0.3} fill="#fff0c9" />
        <Tree x={300} y={218} scale={0.3} />
      </Distant>
      <path d="M44 60q7-8 12 0q5-8 12 0M250 116q6-7 10 0q4-7 10 0" />
      <Shadow x={156} y={233} r={60} />
      <Limb d="M126 116L104 228M186 116l22 112" color={SKY.shade} width={3} />
      <Streak d="M120 150h72M112 188h88M120 150l80 38M192 150l-80 38" color={SKY.base} width={2} />
      {RUNGS.map((y) => (
        <Limb key={y} d={`M136 ${y}h40`} color={SUN.base} width={2.5} />
      ))}
      <Limb d="M134 116l2 116M178 116l-2 116" color={CORAL.base} width={4} />
      <path d={box(116, 110, 80, 9, 4)} fill={SUN.base} />
      <Hero
        x={152}
        y={136}
        scale={0.88}
        look="curlsYellow"
        wearing={{ top: GREEN }}
        stance="chair"
      />
      <Streak
        d="M108 106q-5 8 0 16M101 103q-7 11 0 22M204 106q5 8 0 16M211 103q7 11 0 22"
        color={SLATE.light}
        width={1.8}
      />
      <Adult x={252} y={234} scale={0.3} look="dadBuzz" facing="left" face="plain" arms="reachUp" />
      <Child x={80} y={234} scale={0.26} look="pigtailsOrange" face="plain" arms="reachUp" />
    </Scene>
  );
}
