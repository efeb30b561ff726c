import type { JSX } from "preact";
import { INK, MINT, SUN, WHITE } from "../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { AURORA, DAWN, DEEP_TEAL, DUSK, GLOW, PEACH, PLUM, SAND, TEAL } from "./colors";
import { Cloud, Glints, Ripples } from "./effects";
import { Explorer } from "./explorer";
import { Halo } from "./halo";
import { Arch, Gem, Glyph, GlyphRing, Pillar, SleepingFace } from "./masonry";
import { At, discs, Limb, Scene, type Spot } from "./pen";
import { Grit, Ground, Landscape, Moon, Stars } from "./scenery";

export function BuriedDoor(): JSX.Element {
  return (
    <Scene>
      <Landscape light={DUSK} horizon={92} skyline="mesas">
        <Stars bottom={36} />
      </Landscape>
      <Halo x={148} y={84} r={80} color={MINT.base} />
      <At x={148} y={88} size={1.15} tilt={8}>
        <Solid
          d={oval(0, 0, 54)}
          tone={{ ...TEAL, base: TEAL.shade, shade: DEEP_TEAL }}
          lit={[-20, -40]}
        />
        <Solid d={oval(0, 0, 39)} tone={MINT} lit={[-20, -26]} shine="M-29-14q5-11 15-16" />
        <circle r="25" stroke={TEAL.shade} />
        <path d="M0-39V39" />
        <circle cy="-6" r="10" fill={TEAL.shade} />
        <Glyph n={0} x={0} y={-6} size={1.3} />
        <GlyphRing r={46.5} count={18} />
      </At>
      <path d="M-4 112Q50 94 100 106T176 102T244 98V144H-4Z" fill={SAND.base} />
      <Patch d="M0 132Q70 116 130 126T240 116V140H0Z" fill={SAND.shade} />
      <Streak d="M112 114q18 4 36 0M176 110q16-7 36-7" color={SAND.light} width={2} />
      <Grit top={114} tone={SAND} />
      <Explorer x={50} y={120} size={1.05} pose="point" />
    </Scene>
  );
}

function CarvedFace({ talking, ...spot }: Spot & { talking?: boolean }): JSX.Element {
  return (
    <At {...spot}>
      <Solid d={box(-17, -20, 34, 40, 12)} tone={talking ? MINT : TEAL} lit={[-10, -14]} />
      {talking ? (
        <>
          <path
            d={discs([
              [-8, -3, 4],
              [8, -3, 4],
              [0, -12, 3.3],
            ])}
            fill={GLOW}
            stroke-width="1.1"
          />
          <Patch
            d={discs([
              [-9.2, -2.5, 1.8],
              [6.8, -2.5, 1.8],
              [-1, -11.6, 1.5],
            ])}
            fill={INK}
          />
          <path d="M0-2l-2.5 6h4" stroke-width="1.1" />
          <path d={oval(-1, 11.5, 4.5, 4)} fill={DEEP_TEAL} />
        </>
      ) : (
        <At x={0} y={1} size={1.5}>
          <SleepingFace />
        </At>
      )}
    </At>
  );
}

export function WhisperingWall(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={PEACH} horizon={104} skyline="hills" />
      <path d="M88 120V66h6V36h10V14h44V6h96V120Z" fill={DEEP_TEAL} />
      <Streak
        d="M96 66h20M106 36h30M150 14h90M190 66h50M128 16v18M186 8v16M100 104h90M140 104v14M108 68v34"
        color={TEAL.shade}
        width={1.3}
      />
      <CarvedFace x={208} y={41} size={1.05} />
      <CarvedFace x={208} y={90} size={1.05} talking />
      <CarvedFace x={148} y={67} size={1.75} talking />
      <Glyph n={0} x={106} y={50} />
      <Glyph n={2} x={166} y={22} />
      <Ground y={117} tone={SAND} />
      <Ripples x={114} y={86} flip size={1.35} color={WHITE} />
      <Streak
        d="M84 76q-6 10 0 20M62 32q6-8 12 0t12 0M74 46q4-6 8 0t8 0"
        color={TEAL.shade}
        width={2}
      />
      <Explorer x={44} y={124} size={1.12} tilt={7} pose="ponder" />
    </Scene>
  );
}

function Statue({ height, ...spot }: Spot & { height: number }): JSX.Element {
  return (
    <At {...spot}>
      <Solid d={box(-15, -6, 30, 8, 2)} tone={TEAL} lit={[-10, -6]} />
      <Solid d={`M-11-6L-8 ${-height}H8L11-6Z`} tone={TEAL} lit={[-9, -height / 2]} />
      {height > 36 && <Glyph n={height} x={-1} y={-16} />}
      <At x={0} y={-height}>
        <Limb d="M5 6Q12 14 20 12" color={TEAL.base} width={3.6} />
        <Limb d="M-4 7Q2 19 17 15" color={MINT.base} width={3.6} />
        <path d="M13 11H29Q28 18 21 18T13 11Z" fill={MINT.base} />
        <At x={1} y={-8}>
          <Solid d="M0-14C16-14 13 11 0 11S-16-14 0-14Z" tone={MINT} lit={[-6, -8]} />
          <SleepingFace />
        </At>
      </At>
    </At>
  );
}

export function StoneGarden(): JSX.Element {
  return (
    <Scene>
      <Landscape light={DAWN} horizon={80} skyline="volcano" />
      <path d={oval(120, 108, 96, 20)} fill={SAND.base} stroke="none" />
      <path d={oval(120, 109, 62, 11)} stroke={SAND.light} stroke-width="2" />
      <Statue x={100} y={88} size={0.72} height={62} />
      <Statue x={150} y={88} size={0.72} height={54} flip />
      <Statue x={60} y={98} size={0.85} height={58} />
      <Statue x={190} y={98} size={0.85} height={66} flip />
      <Statue x={22} y={122} size={1.1} height={65} />
      <Statue x={222} y={122} size={1.1} height={57} flip />
      <Halo x={141} y={101} r={18} color={WHITE} />
      <Statue x={160} y={123} size={0.9} height={27} flip />
      <Gem x={141} y={101} size={0.9} />
      <Glints
        at={[
          [131, 92, 4],
          [144, 88, 3],
        ]}
        fill={WHITE}
      />
      <Explorer x={96} y={125} size={0.8} pose="walk" />
    </Scene>
  );
}

export function UnknownScene(): JSX.Element {
  return (
    <Scene>
      <Landscape light={AURORA} horizon={98} skyline="mesas">
        <Stars />
        <Moon x={40} y={32} size={0.36} tilt={-20} />
      </Landscape>
      <Halo x={156} y={76} r={66} color={MINT.base} />
      <Patch d="M138 106H174L150 140H50Z" fill={PLUM.light} />
      <Patch d="M136 106V64a20 20 0 0 1 40 0v42Z" fill={MINT.light} />
      <Halo x={156} y={78} r={19} color={WHITE} />
      <Arch x={156} y={107} size={1.15} />
      <Pillar x={216} y={112} glyphs={2} tilt={9} />
      <Pillar x={22} y={106} glyphs={1} size={0.8} tilt={-8} />
      <Cloud
        soft
        puffs={[
          [118, 108, 5],
          [128, 106, 7],
          [140, 109, 5],
          [178, 109, 5],
          [188, 106, 7],
          [198, 109, 4],
        ]}
        tone={{ ...MINT, base: WHITE, shade: MINT.light }}
      />
      <Glints
        at={[
          [156, 78, 11],
          [108, 50, 4],
          [206, 40, 5],
          [104, 84, 3],
        ]}
        fill={SUN.base}
      />
      <Explorer x={72} y={124} pose="ponder" />
    </Scene>
  );
}
