import type { JSX } from "preact";
import { CREAM, INK, SUN, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Sparkle, Streak } from "../../../../kit/art/shapes";
import { CAVE, CLAY, DAWN, DUSK, NOON, PEACH, PLUM, POLAR, RUST, SAND } from "./colors";
import { Cloud, Gasp } from "./effects";
import { Explorer } from "./explorer";
import { At, discs, Scene, type Spot } from "./pen";
import { Bands, Boulders, Landscape, Rock, Skyline, Stars, Sun } from "./scenery";

export function ThinCrust(): JSX.Element {
  return (
    <Scene>
      <Landscape light={PEACH} horizon={44} skyline="mesas" />
      <Patch d="M0 116l34-5 36 8 50-4 46 5 40-9 34 5V140H0Z" fill={SAND.shade} />
      <path
        d="M112 94L88 86L76 74L52 73L34 60L54 68L80 69L92 81L122 88L150 79L158 67L184 65L204 54L187 69L163 72L156 84L138 94L170 96L186 88L214 96L242 90L214 101L187 95L173 104L142 102L160 114L158 124L186 142H168L146 126L147 116L120 105L98 114L100 126L76 142H60L86 123L84 111L100 101L66 104L52 95L26 104L-2 98L25 99L53 88L69 97Z"
        fill={CAVE}
      />
      <path
        d="M76 71l4-12-8-6M53 90l-16-8-18 2M86 112l-28 6-12 10M187 92l10-12 20-4M158 118l28-3 16 9M160 69l-6-11"
        stroke-width="1.3"
      />
      <Solid d="M92 94l14-8h28l14 9-10 9h-34Z" tone={SAND} lit={[110, 88]} />
      <Boulders
        at={[
          [72, 86, 3],
          [172, 80, 3.5],
          [166, 108, 2.5],
        ]}
        tone={SAND}
      />
      <Explorer x={119} y={97} size={1.15} tilt={-5} pose="balance" gaze="down" />
      <Gasp x={142} y={34} tilt={45} />
    </Scene>
  );
}

function Butte(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M-30 0L-20-18L-17-52Q0-56 16-52L20-20L30 0Z" tone={RUST} lit={[-20, -40]}>
        <Streak d="M-17-42H15M-19-28H17M-22-13H22" color={RUST.light} width={2.2} />
        <path d="M2-54l-5 12 7 7-5 12" />
      </Solid>
      <path
        d="M-24-50q-5 8-2 18M-30-47q-3 6-1 11M23-50q5 8 3 18M29-47q3 6 2 11"
        stroke-width="1.4"
      />
    </At>
  );
}

export function Marsquake(): JSX.Element {
  return (
    <Scene>
      <Bands light={DAWN} />
      <Skyline y={98} kind="volcano" fill={DAWN.hills} />
      <Butte x={50} y={92} tilt={-13} size={1.1} />
      <Butte x={190} y={88} tilt={14} size={1.15} />
      <Cloud
        soft
        puffs={[
          [6, 102, 9],
          [20, 98, 12],
          [36, 100, 9],
          [52, 99, 14],
          [70, 94, 11],
          [82, 104, 8],
          [60, 110, 12],
          [156, 98, 8],
          [166, 91, 12],
          [184, 97, 14],
          [202, 96, 8],
          [218, 98, 12],
          [234, 102, 8],
        ]}
        tone={{ ...CREAM, base: "#ffe6c7" }}
      />
      <Patch d="M0 120H240V140H0Z" fill={CAVE} />
      <Solid d="M-6 96L74 108L66 120L74 128L64 146H-6Z" tone={SAND} lit={[20, 100]} />
      <Solid
        d="M76 114L164 100L160 116L170 126L164 146H76L84 128L76 122Z"
        tone={SAND}
        lit={[110, 106]}
      />
      <Solid d="M170 106L246 102V146H176L180 124L168 116Z" tone={SAND} lit={[200, 104]} />
      <Boulders
        at={[
          [22, 108, 5],
          [52, 112, 4],
          [86, 88, 4],
          [156, 72, 3.5],
          [196, 110, 5],
          [222, 114, 3.5],
          [92, 34, 4],
          [152, 28, 3],
        ]}
      />
      <Streak
        d="M17 119q5 3 10 0M48 121q4 3 8 0M191 121q5 3 10 0M218 123q4 2 8 0M83 97v5M89 96v4M104 120l6-4 6 3 6-5 6 3 6-5 6 3"
        color={CLAY.base}
        width={1.4}
      />
      <Explorer x={122} y={102} tilt={-14} pose="startled" gaze="out" adrift />
    </Scene>
  );
}

export function PowderPit(): JSX.Element {
  const powder = { base: "#ffe6c7", shade: "#f3c59f", light: WHITE };
  return (
    <Scene>
      <Landscape light={NOON} horizon={58} skyline="volcano">
        <Sun x={204} y={26} />
      </Landscape>
      <path
        d="M22 98C20 76 70 68 120 69S220 76 220 98 170 130 120 130 24 122 22 98Z"
        fill={powder.base}
      />
      <Streak
        d="M44 104C30 84 90 77 120 78S206 84 198 102M184 112Q120 130 58 112M70 102C60 88 170 82 174 100"
        color={powder.shade}
        width={3}
      />
      <Patch d={oval(120, 102, 36, 9)} fill={powder.shade} />
      <Explorer x={120} y={126} size={1.4} pose="cheer" gaze="down" adrift />
      <Patch d="M92 102Q120 96 148 102V127H92Z" fill={powder.base} />
      <path d="M88 102q5-7 12-3q6-5 13-1q7-4 14 0q7-4 13 1q7-4 12 3" fill={powder.base} />
      <Streak d="M84 107Q120 118 156 107M88 119q32 6 64 0" color={powder.shade} width={3} />
      <Cloud
        puffs={[
          [64, 84, 6],
          [73, 88, 7],
          [71, 79, 5],
        ]}
        tone={CREAM}
      />
      <Cloud
        puffs={[
          [168, 86, 7],
          [177, 81, 6],
          [169, 77, 5],
        ]}
        tone={CREAM}
      />
      <Patch
        d={discs([
          [58, 70, 2],
          [66, 64, 1.4],
          [184, 68, 2],
          [175, 64, 1.4],
        ])}
        fill={WHITE}
      />
      <Gasp x={144} y={38} tilt={40} />
      <Rock x={218} y={124} size={1.3} />
      <Rock x={22} y={76} size={0.8} />
    </Scene>
  );
}

export function Rockslide(): JSX.Element {
  return (
    <Scene>
      <Landscape light={{ ...POLAR, land: RUST }} horizon={112} skyline="mesas" />
      <Solid
        d="M66 146L98 120L128 100L150 74L186 50L204 22L256-12V160Z"
        tone={CLAY}
        lit={[190, 50]}
      >
        <Streak
          d="M160 104l24-14M194 100l30-22M140 122l16-7M206 120l20-10"
          color={CLAY.shade}
          width={2.4}
        />
      </Solid>
      <Cloud
        puffs={[
          [156, 80, 11],
          [174, 66, 15],
          [194, 50, 17],
          [212, 30, 20],
          [234, 14, 20],
        ]}
        tone={{ ...SAND, base: SAND.light, shade: SAND.base }}
      />
      <Boulders
        at={[
          [198, 22, 12],
          [208, 60, 10],
          [162, 42, 21],
          [132, 76, 14],
          [174, 84, 9],
          [118, 42, 7],
          [112, 102, 6],
        ]}
        tone={RUST}
      />
      <path d="M128 34l8-8M122 30l5-6M174 16l6-7M148 16l5-7M104 90l-2-6" stroke-width="1.4" />
      <Explorer x={54} y={124} size={1.1} tilt={-8} pose="startled" gaze="up" />
      <path d="M100 40Q70 26 54 52Q48 38 38 36" stroke-dasharray="1 4" stroke-width="1.4" />
      <Boulders at={[[32, 35, 4]]} tone={RUST} />
      <Sparkle x={54} y={55} r={8} fill={SUN.base} />
    </Scene>
  );
}

export function Crevasse(): JSX.Element {
  return (
    <Scene>
      <Bands light={DUSK} horizon={76} />
      <Stars bottom={26} />
      <Sun x={132} y={64} r={8} />
      <Skyline y={76} kind="mesas" fill={DUSK.hills} />
      <Patch d="M60 78H200V140H60Z" fill={PLUM.shade} />
      <Patch d="M60 96l50 3 20-6 20 6 50-3V140H60Z" fill="#41205a" />
      <Patch d="M60 116l50-4 20 5 20-5 50 4V140H60Z" fill={INK} />
      <Solid d="M-6 80H98L92 98L104 110L102 124L118 146H-6Z" tone={CLAY} lit={[0, 84]}>
        <Streak d="M0 104l40 3 46-4M14 120l36-2 42 4" color={CLAY.light} width={2} />
      </Solid>
      <Solid d="M246 80H162L168 96L156 108L158 122L138 146H246Z" tone={CLAY} lit={[240, 84]}>
        <Streak d="M240 102l-30 4-36-3M230 120l-30-2-32 4" color={CLAY.light} width={2} />
      </Solid>
      <path
        d="M-4 72L116 70L104 76L108 81L96 89L-4 91ZM244 72L146 70L158 76L154 81L166 89L244 91Z"
        fill={SAND.base}
      />
      <Streak d="M6 82h14M30 81h14M172 80h14M196 80h14M220 81h14" color={SAND.light} width={3} />
      <Explorer x={80} y={84} size={0.98} tilt={13} pose="balance" gaze="down" />
      <Boulders
        at={[
          [116, 98, 3.5],
          [124, 116, 2.6],
        ]}
        tone={SAND}
      />
      <Streak d="M114 86v5M123 104v6" color={SAND.light} width={1.2} />
      <Rock x={214} y={76} size={0.9} tone={RUST} />
    </Scene>
  );
}
