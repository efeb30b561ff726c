import type { JSX } from "preact";
import { INK, SUN, WHITE } from "../../../../kit/art/palette";
import { Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { CAVE, CLAY, DAWN, DUSK, NOON, PEACH, PLUM, RUST, SAND } from "./colors";
import { Gasp } from "./effects";
import { Explorer } from "./explorer";
import { At, Scene, type Spot } from "./pen";
import { Bands, Ground, Landscape, Rock, Skyline, Sun } from "./scenery";

/** From the mouth of the tunnel inwards. */
const THROAT = [
  [72, CLAY.base],
  [60, CLAY.shade],
  [49, PLUM.shade],
  [38, CAVE],
  [27, "#0d0a26"],
] as const;

export function LavaTube(): JSX.Element {
  return (
    <Scene>
      <Bands light={NOON} />
      <Skyline y={96} kind="mesas" fill={NOON.hills} />
      <Solid d="M16 122Q34 62 66 32T150 6Q214 4 246 40V122Z" tone={RUST} lit={[90, 30]}>
        <Streak
          d="M50 72q8-20 24-32M84 30q10-7 22-10M218 36l12 12"
          color={RUST.light}
          width={2.4}
        />
      </Solid>
      {THROAT.map(([r, fill], i) => (
        <path
          key={r}
          d={`M${148 + i * 2 - r} 116C${140 - r} ${116 - r * 1.72} ${160 + r} ${116 - r * 1.72} ${148 + i * 2 + r} 116Z`}
          fill={fill}
          stroke={i ? "none" : INK}
        />
      ))}
      <Ground y={116} tone={RUST} />
      <Patch d="M46 140Q90 126 122 112H184Q180 128 164 140Z" fill={SAND.base} />
      <Patch d="M122 112L136 105H176L184 112Z" fill={PLUM.light} />
      <Patch d="M136 105L147 100H168L176 105Z" fill={PLUM.shade} />
      <Explorer x={92} y={126} size={0.95} tilt={5} pose="ponder" gaze="away" />
      <Rock x={216} y={126} size={1.2} />
      <Rock x={26} y={124} size={0.8} />
    </Scene>
  );
}

export function HighRidge(): JSX.Element {
  const haze = { base: "#ffeadd", shade: "#ffcfcf", light: WHITE };
  return (
    <Scene mirrored>
      <Bands light={DAWN} horizon={110} />
      <Sun x={164} y={26} r={11} />
      <Patch
        d="M0 110L22 70L36 88L48 78L76 116H180L212 62L224 82L232 74L240 86V140H0Z"
        fill={DAWN.hills}
      />
      <Patch
        d="M78 124L106 84L116 82L130 50L138 48L152 16L166 44L168 62L184 84L204 124Z"
        fill={RUST.base}
      />
      <Patch d="M152 16L166 44L168 62L184 84L204 124H150L158 94L148 74L155 52Z" fill={CLAY.shade} />
      <Streak
        d="M143 46l7-18M122 78l11-23M102 100l8-11M132 88l12-3M136 68l9-2M120 102l24-5"
        color={RUST.light}
        width={2}
      />
      <path d="M78 124L106 84L116 82L130 50L138 48L152 16L166 44L168 62L184 84L204 124" />
      <Streak d="M168 70h40M186 76h34M84 60h34M72 66h26" color={haze.base} width={4} />
      <Patch
        d="M0 108q20-10 44-2q22-10 46 0q20-6 40 2q24-12 48-4q30-12 62-2V140H0Z"
        fill={haze.shade}
      />
      <Patch d="M0 118q30-10 60-1q26-9 52 1q24-10 50-2q38-12 78-2V140H0Z" fill={haze.base} />
      <Solid d="M-6 112L30 114L66 120L84 146H-6Z" tone={CLAY} lit={[10, 114]} />
      <Explorer x={40} y={120} size={0.85} tilt={-8} pose="ponder" gaze="up" />
    </Scene>
  );
}

export function LongDune(): JSX.Element {
  return (
    <Scene>
      <Bands light={PEACH} horizon={70} />
      <Sun x={196} y={32} r={9} />
      <Patch d="M80 76Q120 58 150 68Q180 56 206 66Q224 60 240 64V140H80Z" fill="#f4b39c" />
      <Patch d="M100 92Q150 70 180 82Q214 70 240 80V140H100Z" fill="#ec9a86" />
      <Patch d="M140 110Q200 84 240 98V140H140Z" fill="#dc7c72" />
      <Patch d="M-4 70Q30 54 56 66C110 92 150 116 244 122V144H-4Z" fill={SUN.shade} />
      <Patch d="M-4 70Q30 54 46 64C70 84 26 96 62 116S110 134 120 144H-4Z" fill={RUST.base} />
      <Streak
        d="M68 86q10 0 18 7M66 100q18-1 34 10M98 98q14 3 24 11M98 120q18 0 34 8M130 118q18 3 30 9M172 126q18 1 32 5"
        color={SUN.light}
        width={1.7}
      />
      <Streak d="M8 88q12-4 24 0M4 106q12-4 24 1M20 122q14-3 28 3" color={RUST.shade} width={1.7} />
      <path d="M-4 70Q30 54 56 66C110 92 150 116 244 122" />
      <Rock x={196} y={119} size={0.3} />
      <Rock x={222} y={122} size={0.18} />
      <Streak d="M62 66q14-8 28-2t22-4M84 74q10-3 20 1" color={SUN.light} width={1.6} />
      <Explorer x={38} y={68} size={0.78} tilt={12} pose="ponder" gaze="down" />
    </Scene>
  );
}

const PRINTS: readonly Spot[] = [
  { x: 104, y: 120, size: 1.5, tilt: 52 },
  { x: 150, y: 119, size: 1.4, tilt: 58 },
  { x: 150, y: 94, size: 1.2, tilt: 48 },
  { x: 187, y: 91, size: 1.05, tilt: 36 },
  { x: 176, y: 71, size: 0.85, tilt: 5 },
  { x: 191, y: 60, size: 0.68, tilt: -30 },
  { x: 168, y: 55, size: 0.54, tilt: -60 },
  { x: 160, y: 46, size: 0.44, tilt: -72 },
  { x: 144, y: 47, size: 0.36, tilt: -80 },
];

export function Footprints(): JSX.Element {
  return (
    <Scene mirrored>
      <Landscape light={{ ...DUSK, land: SAND }} horizon={40} skyline="hills" />
      {PRINTS.map(({ tilt, ...spot }) => (
        <g key={spot.y} transform={`translate(${spot.x} ${spot.y}) scale(1 .75)`}>
          <At x={0} y={0} size={spot.size} tilt={tilt}>
            <path d="M-5 3C-9-16 9-16 5 3ZM-4.5 6H4.5C5 14-5 14-4.5 6Z" fill={CLAY.base} />
            <Streak d="M-3-7H3M-3.5-3.5H3.5M-3 0H3" color={SAND.light} width={1.2} />
          </At>
        </g>
      ))}
      <Rock x={128} y={48} size={0.8} />
      <Rock x={222} y={80} size={1.1} />
      <Explorer x={54} y={116} size={1.3} tilt={9} pose="ponder" gaze="down" />
      <Gasp x={88} y={38} tilt={45} />
    </Scene>
  );
}
