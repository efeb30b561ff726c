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
import { GROUND, Outdoors, Park, Scene } from "../../backdrops";
import { At, Dog, Hero, Limb, Pair, puff, type Spot } from "../../people";
import { Droplet, Droplets, Thought } from "../cues";
import { Apple, Plate, Sandwich } from "../props";

const RAIN_CLOUD: Tone = { base: "#8f96b8", shade: "#717aa3", light: WHITE };

function rainfall(left: number, top: number, columns: number, rows: number, gap: number): string {
  return Array.from({ length: columns * rows }, (_, i) => {
    const column = i % columns;
    const y = top + Math.floor(i / columns) * gap * 1.5 + ((column * 13) % gap);
    return `M${left + column * gap - (y - top) / 8} ${y}l-2 11`;
  }).join("");
}

function Basket(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M-22-32C-22-70 22-70 22-32" color={BROWN.base} width={4} />
      <Limb d="M6-30l22-24" color={ORANGE.light} width={10} />
      <Apple x={-7} y={-27} />
      <Solid d="M-32-32l6 32h52l6-32Z" tone={BROWN} lit={[-14, -24]}>
        <Streak
          d="M-27-20h54M-25-10h50M-16-30l2 28M0-30v28M16-30l-2 28"
          color={BROWN.light}
          width={1.6}
        />
      </Solid>
      <path d={box(-35, -35, 70, 7, 3)} fill={BROWN.shade} />
    </At>
  );
}

export function RainyPicnic(): JSX.Element {
  return (
    <Scene>
      <Outdoors sky="grey" ground="#aed6a4" hills="#c0d9c4" />
      <Streak d={rainfall(14, 4, 5, 5, 30)} color="#8db8e6" width={2} />
      <path d="M146 184H288l26 48H116Z" fill={WHITE} />
      <Patch
        d="M164 185h20l-12 46h-28ZM207 185h20l2 46h-28ZM249 185h20l17 46h-28ZM141 193H292l5 10H135ZM128 214H303l5 10H122Z"
        fill="#ff626288"
      />
      <Streak d={rainfall(150, 58, 11, 5, 17)} color={SKY.shade} width={2.6} />
      <Solid d={puff(226, 34, 84, 25, 11)} tone={RAIN_CLOUD} lit={[200, 18]} />
      <path d={oval(228, 226, 42, 8) + oval(34, 228, 28, 6)} fill={SKY.base} stroke-width="1.4" />
      <Basket x={260} y={210} />
      <Plate x={176} y={214} r={38} />
      <Sandwich x={176} y={215} />
      <Droplets
        at={[
          { x: 176, y: 172 },
          { x: 156, y: 176, tilt: 140 },
          { x: 198, y: 176, tilt: -140 },
          { x: 218, y: 210 },
          { x: 204, y: 120, scale: 1.4 },
          { x: 160, y: 98, scale: 1.4 },
          { x: 250, y: 94, scale: 1.4 },
          { x: 296, y: 130, scale: 1.4 },
        ]}
      />
      <Hero x={70} y={GROUND} scale={1.1} look="headscarfTeal" />
    </Scene>
  );
}

function BootedLeg(): JSX.Element {
  return (
    <>
      <Limb d="M7 0l12 12 1 8" color={SKY.shade} width={11} />
      <At x={20} y={16} tilt={-12}>
        <Solid d="M-8 0H8V12q12 1 12 11H-8Z" tone={CORAL} lit={[-3, 6]} />
        <Streak d="M-6 4H6" color={WHITE} width={2} />
      </At>
    </>
  );
}

export function PuddleJump(): JSX.Element {
  return (
    <Scene>
      <Park autumn />
      <Solid
        d="M20 214C14 192 90 190 150 194S310 190 304 214C300 236 220 234 160 235S26 238 20 214Z"
        tone={SKY}
        lit={[140, 200]}
      />
      <path
        d="M76 214Q66 190 42 178q22-4 34 10Q76 170 66 156q24 8 32 36q22 10 46 0q6-26 28-36q-8 16-8 32q12-14 32-10q-22 12-30 36q-44 12-90 0Z"
        fill={SKY.light}
      />
      <Streak
        d="M44 216q14 10 44 12M150 228q24-1 40-9M214 220q30 9 62-2"
        color={WHITE}
        width={2.2}
      />
      <At x={120} y={156} scale={1.08}>
        <Pair>
          <BootedLeg />
        </Pair>
        <Hero look="curlsYellow" stance="upper" arms="open" wearing={{ outfit: "coat" }} />
      </At>
      <path
        d="M222 214q-4-14-16-20q16-2 24 8l6-10 10 10 12-10 4 10q10-10 24-8q-12 8-16 20q-24 7-48 0Z"
        fill={SKY.light}
      />
      <Dog x={250} y={192} facing="left" tilt={-18} scale={1.15} />
      <Droplets
        at={[
          { x: 32, y: 162, tilt: 130, scale: 1.3 },
          { x: 52, y: 140, tilt: 150, scale: 1.2 },
          { x: 24, y: 190, tilt: 110 },
          { x: 186, y: 144, tilt: -150, scale: 1.2 },
          { x: 200, y: 164, tilt: -130 },
          { x: 298, y: 182, tilt: -130, scale: 1.2 },
        ]}
      />
    </Scene>
  );
}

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

const SNOW: Tone = { base: WHITE, shade: "#cfe4f8", light: WHITE };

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
