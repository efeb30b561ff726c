import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  ORANGE,
  PINK,
  SLATE,
  SUN,
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, PALE, Park, Scene, Tree } from "../../backdrops";
import { At, Hero, Limb, Pair, puff, Shadow, SKINS } from "../../people";
import { Fly, Motion, Trail } from "../cues";
import { Balloon } from "../props";

export function DroppedCone(): JSX.Element {
  const cone = (
    <At tilt={112} x={4}>
      <path d="M-15-28L0 20 15-28Z" fill={ORANGE.base} />
      <Streak d="M-11-20L6-3M-2-24L9-13M11-20L-6-3M2-24L-9-13" color={BROWN.shade} width={1.3} />
      <path d={oval(0, -28, 15, 5)} fill={BROWN.shade} />
      <Streak d="M2-32q10 0 12 4" color={PINK.base} width={4} />
    </At>
  );
  return (
    <Scene>
      <Outdoors ground="#ebe7ee">
        <Tree x={16} y={178} scale={0.9} />
        <At x={274} y={180}>
          <path d="M0-44v-44" stroke-width="2.5" />
          <path d="M-38-80C-30-112 30-112 38-80Z" fill={PALE.red} />
          <path d="M-13-80Q-12-98 0-104Q12-98 13-80Z" fill={PALE.white} />
          <path d={box(-30, -54, 60, 46, 6)} fill={PALE.blue} />
          <path d={oval(-18, -6, 7) + oval(18, -6, 7)} fill={PALE.white} />
          <path d="M-8-34L0-14 8-34Z" fill={PALE.wood} />
          <path d={puff(0, -39, 7, 6, 6)} fill={PALE.pink} />
        </At>
      </Outdoors>
      <Hero x={92} y={218} scale={1.22} look="longYellow" arms="wave" holding={cone} />
      <Motion d="M200 134q12 14 14 36M210 126q14 14 17 38" />
      <path d="M184 148c8 10 4 14 0 14s-8-4 0-14Z" fill={PINK.base} stroke-width="1.5" />
      <At x={208} y={216}>
        <path
          d="M-36-6C-66-8-62 6-42 6C-52 18-22 16-12 12C0 22 30 18 30 10C64 14 66-6 36-6Z"
          fill={PINK.light}
        />
        <Solid
          d="M-30-4C-34-48 32-48 30-4q6 9-8 8q-7 7-15 1q-8 6-15 0q-8 5-14-1q-14 1-8-8Z"
          tone={PINK}
          lit={[-12, -26]}
          shine="M-21-16q2-10 11-14"
        />
        <Streak d="M-6-18l4-3M14-12l4 2M2-30l4 1" color={WHITE} width={2.5} />
        <Streak d="M-14-6l4 2M12-24l3 3M2-8l3-3" color={SUN.base} width={2.5} />
        <Pair>
          <path d="M38-18q4-16 12-12q4 8-12 12Z" fill={PINK.base} stroke-width="1.5" />
        </Pair>
        <path d="M66 4q0-10 8-14" />
        <path d={oval(65, 9, 6)} fill={CORAL.shade} />
      </At>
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

const GUM: Tone = { base: "#ff9ccb", shade: "#e670ab", light: PINK.light };

export function GumHand(): JSX.Element {
  return (
    <Scene>
      <Park />
      <Shadow x={226} y={228} r={80} />
      <Limb d="M176 126v98M288 126v98" color={SLATE.base} width={5} />
      <path d={box(162, 124, 142, 15, 3) + box(162, 144, 142, 15, 3)} fill={BROWN.base} />
      <path d="M162 172H304l6 20H150Z" fill="#dba56d" />
      <path d={box(150, 192, 160, 8, 2)} fill={BROWN.base} />
      <Hero
        x={78}
        y={228}
        scale={1.2}
        look="redCurls"
        arms="wave"
        holding={
          <Limb d="M-1-3l-3-9M1-3l2-11M3-2l7-9M3 1l10-4" color={SKINS.fair.base} width={3} />
        }
      />
      <path
        d="M142 128Q172 164 218 169L208 179Q174 164 140 134ZM139 136Q156 180 200 180l2 5Q152 186 135 136Z"
        fill={GUM.base}
        stroke-width="1.4"
      />
      <Solid d={puff(216, 178, 22, 10, 7)} tone={GUM} lit={[210, 172]} shine="M204 175l6-2" />
      <Streak d="M216 176v3M221 175v3M226 176v3" color={GUM.shade} width={2.4} />
      <path d={puff(140, 132, 7, 5, 6)} fill={GUM.base} stroke-width="1.4" />
      <path d="M222 187q3 8 1 20c0 7 8 7 7 0q-2-12 2-21" fill={GUM.base} stroke-width="1.4" />
      <Trail d="M232 160q20-30 0-52" />
      <Fly x={222} y={102} facing="left" scale={1.2} />
    </Scene>
  );
}
