import type { JSX } from "preact";
import { BROWN, CORAL, ORANGE, SKY, type Tone, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { GROUND, Outdoors, Park, Scene } from "../../backdrops";
import { At, Dog, Hero, Limb, Pair, puff, type Spot } from "../../people";
import { Apple, Drops, Plate, Sandwich } from "./parts";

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
      <Drops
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
      <Drops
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
