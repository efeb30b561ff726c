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
  type Tone,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Outdoors, Scene } from "../../backdrops";
import { At, Hero, Limb, puff, type Spot } from "../../people";
import { Droplet, Thought } from "./cues";

const SNOW: Tone = { base: WHITE, shade: "#cfe4f8", light: WHITE };

function TopHat(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-14, -24, 28, 24, 2) + box(-22, -2, 44, 6, 3)} fill={SLATE.base} />
      <Patch d={box(-13, -9, 26, 6, 0)} fill={CORAL.base} />
    </At>
  );
}

function WholeSnowman(): JSX.Element {
  return (
    <g stroke-width="1.3">
      <path d="M-10 8l-14-9M10 8l14-9" stroke={BROWN.shade} stroke-width="2" />
      <path d={oval(0, 14, 14, 13)} fill={SKY.light} />
      <path d={oval(0, -6, 10)} fill={SKY.light} />
      <Streak d="M-8 3q8 4 16 0l1 8" color={CORAL.base} />
      <Streak d="M-4-8h.1M3-8h.1M0 12h.1M0 19h.1" color={INK} width={2.6} />
      <Patch d="M0-6l11 2-11 2Z" fill={ORANGE.shade} />
      <TopHat y={-15} scale={0.5} />
    </g>
  );
}

function MeltingSnowman(): JSX.Element {
  return (
    <>
      <path
        d="M138 214C140 196 200 198 240 198C320 196 326 224 286 228C250 240 200 234 176 230Q136 230 138 214Z"
        fill="#9bdcff"
      />
      <Limb d="M196 178l-26 20m8-6-11-1M258 178l26 22m-8-7 11 1" color={BROWN.shade} width={2.5} />
      <Solid
        d="M200 164C216 146 252 152 260 176Q262 196 276 204C286 218 262 220 252 215Q240 226 222 217Q200 224 184 216C170 210 192 202 192 190Z"
        tone={SNOW}
        lit={[214, 176]}
      />
      <Streak d="M222 184h.1M226 200h.1M200 226h.1" color={INK} width={7} />
      <Streak d="M204 184q-1 10-4 14M246 184q0 12 5 18" color={SKY.base} width={2.6} />
      <Limb d="M206 164q24 12 46 2l4 20" color={CORAL.base} width={7} />
      <At x={234} y={142} tilt={20}>
        <Solid
          d="M-25 2C-26-28 26-28 25 2v18q-4 8-8-1q-6 4-12 2q-2 14-8 0q-6 1-10-3q-4 16-9 2Z"
          tone={SNOW}
          lit={[-8, -8]}
        />
        <Streak d="M-10-6h.1M9-1h.1" color={INK} width={6} />
        <path d="M-5 2L-18 26 3 8Z" fill={ORANGE.base} />
        <TopHat x={12} y={-17} tilt={26} />
      </At>
      <Droplet x={192} y={146} scale={1.3} />
      <Droplet x={182} y={168} />
      <Droplet x={274} y={168} scale={1.3} />
    </>
  );
}

export function MeltedSnowman(): JSX.Element {
  return (
    <Scene>
      <Outdoors hills="#eef6fe">
        <Patch
          d={oval(24, 186, 50, 10) + oval(300, 182, 40, 7) + oval(64, 228, 56, 10)}
          fill={WHITE}
        />
      </Outdoors>
      <At x={276} y={40}>
        {[0, 45, 90, 135, 180, 225, 270, 315].map((tilt) => (
          <At key={tilt} tilt={tilt}>
            <path d="M-7-28L0-41 7-28Z" fill={ORANGE.base} />
          </At>
        ))}
        <Solid d={oval(0, 0, 26)} tone={SUN} lit={[-8, -8]} />
      </At>
      <Streak
        d="M238 72c-10 4-2 14-13 20s-4 10-10 16M256 84c-7 6 0 10-6 17M290 86c-6 10 4 14-2 24s0 10-2 16"
        color={ORANGE.base}
        width={3}
      />
      <MeltingSnowman />
      <Thought x={146} y={42} towards={[-36, 36]}>
        <WholeSnowman />
      </Thought>
      <Hero
        x={72}
        y={226}
        scale={1.08}
        look="braidsBlond"
        wearing={{ outfit: "coat", top: PURPLE }}
        onHead={
          <>
            <path d={puff(0, -53, 7, 7, 7)} fill={WHITE} />
            <path d="M-34-22C-32-56 32-56 34-22Q0-32-34-22Z" fill={CORAL.base} />
          </>
        }
      />
    </Scene>
  );
}
