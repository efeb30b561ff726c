import type { JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  PINK,
  SKY,
  SUN,
  WHITE,
} from "../../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../../kit/art/shapes";
import { Distant, Fence, Garden, House, Outdoors, Scene, Tree, Wash } from "../../backdrops";
import { At, Hero, Limb, LOOKS, Pair, PosedLegs, puff, type Spot } from "../../people";
import { Droplets, Motion, Rays, rays } from "../cues";

function Chick(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d="M16 8Q26-8 38-8Q40 12 20 22Z" fill={SUN.base} />
      </Pair>
      <path d={oval(0, 18, 22)} fill={SUN.base} />
      <path d="M-5-27q-4-10 3-8q3-8 6 0q7-1 2 8Z" fill={SUN.base} />
      <Solid d={oval(0, -10, 20, 19)} tone={SUN} lit={[-6, -18]} />
      <Pair>
        <Patch d={oval(8, -13, 2.8, 3.4)} fill={INK} />
        <Patch d={oval(13, -5, 3.5, 2.4)} fill={CORAL.light} />
      </Pair>
      <path d="M-6-7l6-4 6 4-6 9ZM-6-7H6" fill={ORANGE.base} stroke-width="1.4" />
    </At>
  );
}

export function HatchingEgg(): JSX.Element {
  return (
    <Scene>
      <Outdoors>
        <Fence />
      </Outdoors>
      <path d={box(164, 184, 118, 44, 8)} fill="#f6d987" />
      <Streak
        d="M172 200h12M204 208h20M230 218h16M262 202h12M172 216h10M194 186v40M254 186v40"
        color={SUN.shade}
        width={2}
      />
      <At x={222} y={112}>
        <Streak d={rays([-85, -60, -35, 80, 105], 48, 62)} color={ORANGE.shade} width={3} />
        <Chick scale={1.1} />
      </At>
      <Solid
        d="M188 132l12 11 11-12 11 13 12-13 10 12 12-11C266 198 178 198 188 132Z"
        tone={CREAM}
        lit={[206, 150]}
      />
      <path d="M222 144l-4 9 7 6" stroke-width="1.4" />
      <At x={246} y={54} tilt={28}>
        <Solid d="M-30 6C-26-42 26-42 30 6L20-3 10 8 0-3-10 8-20-3Z" tone={CREAM} lit={[-8, -16]} />
        <path d="M-14 14v7M4 14v8M20 13v7" stroke-width="1.6" />
      </At>
      <path d="M190 62l10-8 2 12ZM280 150l10 2-6 9Z" fill={CREAM.base} stroke-width="1.4" />
      <Solid d="M174 166q48 16 96 0q-2 28-48 28t-48-28Z" tone={BROWN} lit={[206, 174]} />
      <Streak
        d="M170 172l30 10M196 176l34 10M226 180l30-5M246 185l28-13M188 185l22 4"
        color={BROWN.light}
        width={2}
      />
      <Hero
        x={84}
        y={226}
        scale={1.15}
        look="bobRed"
        stance="wheelchair"
        wearing={{ outfit: "tee" }}
      />
    </Scene>
  );
}

function Sunflower(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M0 0Q-7-80 0-160" color={GREEN.shade} width={6} />
      {[-26, -50, -78, -102].map((y, i) => (
        <At key={y} x={-3} y={y} facing={i % 2 ? "left" : "right"}>
          <Solid d="M2 0Q10-30 44-16Q30 10 2 0Z" tone={GREEN} lit={[18, -14]} />
          <path d="M2 0l28-12" stroke-width="1.2" />
        </At>
      ))}
      <At y={-176}>
        {Array.from({ length: 14 }, (_, i) => (
          <At key={i} tilt={(i * 360) / 14}>
            <path d="M0-16Q-15-30 0-45Q15-30 0-16Z" fill={SUN.base} stroke-width="1.6" />
          </At>
        ))}
        <Solid d={oval(0, 0, 21)} tone={BROWN} lit={[-6, -8]} />
        <Streak
          d={rays([0, 45, 90, 135, 180, 225, 270, 315], 12, 13) + rays([20, 140, 260], 4, 5)}
          color="#6b3f28"
          width={3}
        />
      </At>
      <Solid d="M-32 4Q0-22 32 4Z" tone={BROWN} lit={[-6, -6]} />
    </At>
  );
}

function WateringCan(): JSX.Element {
  return (
    <At tilt={18}>
      <Limb d="M12 2C-6-6-6 22 10 20" color={SKY.shade} width={3} />
      <Limb d="M34 20L52 2" color={SKY.base} width={5} />
      <path d="M47 0l9-7 6 10-10 4Z" fill={SKY.shade} />
      <Solid d={box(8, -2, 29, 29, 5)} tone={SKY} lit={[14, 4]} />
    </At>
  );
}

export function TallSunflower(): JSX.Element {
  return (
    <Scene>
      <Garden />
      <Sunflower x={218} y={226} />
      <Hero
        x={98}
        y={226}
        look="afroMint"
        wearing={{ top: PINK }}
        arms="holdOut"
        holding={<WateringCan />}
      />
      <Droplets
        at={[
          { x: 206, y: 194, tilt: -25, scale: 0.7 },
          { x: 197, y: 202, scale: 0.7 },
          { x: 208, y: 210, tilt: -15, scale: 0.7 },
        ]}
      />
    </Scene>
  );
}

function TallTree(): JSX.Element {
  return (
    <>
      <Solid d={puff(176, 48, 104, 50, 15)} tone={GREEN} lit={[140, 20]} />
      <Streak d="M92 44q5 6 11 1M226 26q5 6 11 1M246 62q5 6 11 1" color={GREEN.light} width={2.2} />
      <Limb d="M194 112Q150 112 100 106M196 78l30-24" color={BROWN.base} width={9} />
      <Solid d="M172 228Q186 200 186 30q7-10 14 0Q204 200 222 228Z" tone={BROWN} lit={[186, 150]} />
      <Streak d="M194 136v18M199 172v20M191 200v14" color={BROWN.shade} width={1.8} />
      <path d={puff(92, 104, 14, 9, 7)} fill={GREEN.base} />
    </>
  );
}

function FallenLadder(spot: Spot): JSX.Element {
  const rungs = [10, 28, 46, 64, 82, 100, 118].map((x) => `M${-x} 0l7-15`).join("");
  return (
    <At {...spot}>
      <Limb d={rungs} color={SUN.base} width={3} />
      <Limb d="M0 0H-128M7-15H-121" color={CORAL.base} width={4} />
    </At>
  );
}

/** The house and the other trees are tiny, so that the branch looks a long way up. */
export function StuckUpHigh(): JSX.Element {
  return (
    <Scene>
      <Distant>
        <Wash fill="#d9f1ff" />
        <Patch d={puff(36, 132, 26, 9, 8) + puff(276, 136, 28, 9, 8)} fill={WHITE} />
        <Wash from={204} fill="#c9edae" />
        <House x={268} y={208} scale={0.3} fill="#fff0c9" />
        <Tree x={300} y={210} scale={0.3} />
      </Distant>
      <path d="M18 76q7-8 12 0q5-8 12 0M238 118q6-7 10 0q4-7 10 0" />
      <TallTree />
      <PosedLegs
        x={152}
        y={104}
        scale={0.8}
        look={LOOKS.curlsYellow}
        legs={[
          [
            [-1, 15],
            [-3, 31],
          ],
          [
            [2, 15],
            [1, 30],
          ],
        ]}
      />
      <Hero
        x={152}
        y={104}
        scale={0.8}
        tilt={5}
        look="curlsYellow"
        wearing={{ top: CORAL }}
        stance="upper"
        arms="tug"
        holding={<g />}
      />
      <FallenLadder x={152} y={231} tilt={2} />
      <Motion d="M40 202q6-22 26-36M64 203q5-16 19-26M88 204q4-10 12-16" />
      <Rays x={22} y={218} tilt={-45} />
    </Scene>
  );
}
