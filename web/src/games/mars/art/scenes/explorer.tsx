import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { CORAL, INK, ORANGE, SKY, STEEL, SUN, type Tone, WHITE } from "../../../../kit/art/palette";
import { box, oval, Patch, type Point, Solid, Streak } from "../../../../kit/art/shapes";
import { Face } from "./face";
import { At, Limb, type Spot } from "./pen";
import { type Bend, POSES, type Pose } from "./poses";

const SUIT: Tone = { base: WHITE, shade: STEEL.base, light: WHITE };

/** With no face to draw, the visor's place on the helmet shows where the explorer looks. */
const GAZES = {
  ahead: [3.4, 0.5],
  out: [0, 0.5],
  up: [3, -3],
  down: [2.8, 3.2],
  back: [-3.2, 0],
} as const;

function curve([x, y]: Point, bend: Bend): string {
  return `M${x} ${y}Q${bend.join(" ")}`;
}

function Arm({ side, bend }: { side: number; bend: Bend }): JSX.Element {
  return (
    <>
      <Limb d={curve([side * 7, -30], bend)} color={WHITE} width={5.4} />
      <circle cx={bend[2]} cy={bend[3]} r="3.9" fill={ORANGE.base} />
    </>
  );
}

function Leg({ side, bend, turn }: { side: number; bend: Bend; turn: number }): JSX.Element {
  return (
    <>
      <Limb d={curve([side * 4.2, -18], bend)} color={WHITE} width={6.6} />
      <At x={bend[2]} y={bend[3]} tilt={turn}>
        <path d="M-4.3-1.5H3.5Q8 0 7.5 4.5H-4.3Z" fill={ORANGE.base} />
      </At>
    </>
  );
}

/** Drawn about its middle. Without a gaze, it is seen from behind. */
function Helmet({ gaze }: { gaze?: keyof typeof GAZES }): JSX.Element {
  const face = useContext(Face);
  if (face && gaze) return <g transform="translate(-21 -26.5) scale(.43)">{face}</g>;
  return (
    <>
      <path d="M-8-11l-3.5-7" />
      <circle cx="-12" cy="-19" r="2.2" fill={CORAL.base} />
      <Solid d={oval(0, 0, 15, 14)} tone={SUIT} lit={[4, -10]} />
      {gaze ? (
        <At x={GAZES[gaze][0]} y={GAZES[gaze][1]}>
          <Solid d={box(-10.5, -8, 21, 16, 7.8)} tone={SUN} lit={[-4, -8]}>
            <Patch d="M-10 2Q0 7 10.3 0Q10 8 2 8H-3Q-9 7.5-10 2Z" fill={SUN.shade} />
            <Streak d="M-6.5-1q.5-3.5 4.5-3.8M1.5-4.8h.5" color={WHITE} width={1.8} />
          </Solid>
        </At>
      ) : (
        <Streak d="M0-11.5V9" color={ORANGE.base} width={3} />
      )}
      {gaze && gaze !== "out" && (
        <path
          d={oval(gaze === "back" ? 11.5 : -11.5, 1.5, 2.3, 3.4)}
          fill={ORANGE.base}
          stroke-width="1.1"
        />
      )}
    </>
  );
}

function Pack({ x, width }: { x: number; width: number }): JSX.Element {
  return (
    <Solid d={box(x, -38, width, 22, 4.5)} tone={ORANGE} lit={[x + 2, -36]}>
      <Streak
        d={`M${x + 1}-31h${width - 2}M${x + 1}-22h${width - 2}`}
        color={ORANGE.light}
        width={1.6}
      />
    </Solid>
  );
}

interface ExplorerProps extends Spot {
  pose: keyof typeof POSES;
  /** "away" turns the explorer's back on the viewer. */
  gaze?: keyof typeof GAZES | "away";
  /** Off the ground, or sunk into it: either way there is no shadow. */
  adrift?: boolean;
}

/** About 62 units tall. The seat of a sitting pose is 12 units above the origin. */
export function Explorer({ pose, gaze = "ahead", adrift, ...spot }: ExplorerProps): JSX.Element {
  const { arms, legs, boots = [0, 0] }: Pose = POSES[pose];
  const away = gaze === "away";
  return (
    <At {...spot}>
      {!adrift && <path d={oval(1, 0, 18, 3.2)} fill={INK} stroke="none" opacity=".22" />}
      {!away && <Pack x={-19} width={16} />}
      <Leg side={1} bend={legs[1]} turn={boots[1]} />
      <Leg side={-1} bend={legs[0]} turn={boots[0]} />
      <Arm side={1} bend={arms[1]} />
      <Solid d={box(-9.5, -37, 19, 22, 7)} tone={SUIT} lit={[4, -32]}>
        <Streak d="M-8-19.5H8" color={ORANGE.base} width={2.6} />
        <path d={box(-1, -29.5, 7, 5, 1.5)} fill={SKY.base} stroke-width="1" />
      </Solid>
      <Arm side={-1} bend={arms[0]} />
      <At x={0} y={-47}>
        <Helmet gaze={away ? undefined : gaze} />
      </At>
      {away && <Pack x={-10} width={20} />}
    </At>
  );
}
