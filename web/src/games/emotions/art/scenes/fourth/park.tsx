import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  GREEN,
  PINK,
  SLATE,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { Park, Scene } from "../../backdrops";
import { At, Child, Hero, Limb, puff, Shadow, SKINS } from "../../people";
import { Droplet, Fly, Splat, Trail } from "./cues";

const MUD = "#7d4e2a";

function Bicycle(): JSX.Element {
  return (
    <>
      {[-36, 46].map((x) => (
        <At key={x} x={x} y={-23}>
          <path d="M-21 0h42M0-21v42M-15-15l30 30M15-15l-30 30" stroke-width="1" />
          <Limb d={oval(0, 0, 22)} color={SLATE.base} width={3} />
        </At>
      ))}
      <Limb d="M-36-23L-14-52H36L4-23ZM4-23L-16-60M46-23L32-80" color={CORAL.base} width={3.5} />
      <Limb d="M-28-60h22M34-82l-18 2" color={SLATE.base} width={4} />
    </>
  );
}

export function SplashedByBike(): JSX.Element {
  return (
    <Scene>
      <Park sky="grey" />
      <path
        d="M130 220C130 204 200 206 236 210C290 210 284 232 230 232C190 238 130 236 130 220Z"
        fill={MUD}
      />
      <At x={244} y={224} facing="left" scale={1.08}>
        <Bicycle />
        <Child
          x={-14}
          y={-30}
          look="buzzHearingAid"
          wearing={{ outfit: "jumper", top: VIOLET, hearingAid: false, skin: SKINS.peach }}
          stance="chair"
          face="mischievous"
          arms="bothOut"
          onHead={<path d="M-37-20C-38-56 38-56 37-20Q0-30-37-20Z" fill={GREEN.base} />}
        />
      </At>
      <Streak d="M294 130h20M290 144h26M298 158h16" color={SLATE.light} width={2.4} />
      <Hero
        x={68}
        y={226}
        scale={1.1}
        look="bobRed"
        wearing={{ top: SUN, bottom: WHITE, shoes: MUD }}
        onBody={
          <>
            <Splat x={3} y={-4} fill={MUD} />
            <Splat x={-6} y={16} facing="left" fill={MUD} />
            <Splat x={12} y={18} scale={0.8} fill={MUD} />
          </>
        }
        onHead={
          <>
            <Splat x={16} y={-31} scale={1.1} fill={BROWN.shade} />
            <Splat x={25} y={17} scale={0.6} fill={MUD} />
            <Splat x={-24} y={20} scale={0.4} fill={MUD} />
          </>
        }
      />
      <path
        d="M196 222C186 170 160 128 132 124C118 124 120 138 134 144Q148 154 150 166Q128 150 110 154C98 160 106 170 118 172Q134 178 140 190Q122 184 108 190C100 198 112 202 122 203Q138 208 144 222Q170 230 196 222Z"
        fill={MUD}
      />
      <Streak
        d="M180 208q-8-34-26-56M162 210q-10-22-28-36M160 226h40"
        color={BROWN.base}
        width={2.6}
      />
      <Droplet x={124} y={106} tilt={120} scale={1.3} fill={MUD} />
      <Droplet x={150} y={110} tilt={140} fill={MUD} />
      <Droplet x={106} y={176} tilt={90} fill={MUD} />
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
