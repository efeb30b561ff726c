import type { ComponentChildren, JSX } from "preact";
import { CORAL, WHITE } from "../../../../kit/art/palette";
import { oval, Patch, type Point, Streak } from "../../../../kit/art/shapes";
import type { Look } from "./looks";
import { At, bend, Limb, OUTLINE, type Spot } from "./pen";
import type { HandShape } from "./poses";
import type { LegPose } from "./stances";

const FINGERS: Record<HandShape, string> = {
  mitten: "M0 0h3.5M0 2l2 2.4",
  fist: "M0-2h2v4h-2",
  spread: "M0 0l0-7M0 0l6.5-4.5M0 0h8.5M0 0l6.5 4.5",
  point: "M0-1.5h10",
};

interface SleeveProps {
  joints: readonly [Point, Point, Point];
  length: number;
  color: string;
  width: number;
}

/** Hemmed at its end, and without an outline at its root so that it joins the body. */
function Sleeve({ joints, length, color, width }: SleeveProps): JSX.Element {
  return (
    <g stroke-linecap="butt">
      <path d={bend(...joints, length + 0.05)} stroke-width={width + 2 * OUTLINE} />
      <Streak d={bend(...joints, length)} color={color} width={width} />
      <Patch d={oval(...joints[0], width / 2)} fill={color} />
    </g>
  );
}

interface ArmProps {
  look: Look;
  shoulder: Point;
  elbow: Point;
  hand: Point;
  shape?: HandShape;
  /** Drawn upright, between the arm and the fingers. */
  children?: ComponentChildren;
}

export function Arm({
  look,
  shoulder,
  elbow,
  hand,
  shape = "mitten",
  children,
}: ArmProps): JSX.Element {
  const long = look.outfit === "jumper" || look.outfit === "coat";
  const arm = bend(shoulder, elbow, hand);
  const dx = hand[0] - elbow[0];
  const angle = (Math.atan2(hand[1] - elbow[1], Math.abs(dx)) * 180) / Math.PI;
  const palm = oval(0.5, 0, shape === "fist" ? 5.4 : 4.4);
  return (
    <>
      <g stroke-linecap="butt">
        <Limb d={arm} color={look.skin.base} width={6.5} />
      </g>
      <Sleeve
        joints={[shoulder, elbow, hand]}
        length={long ? 0.84 : 0.3}
        color={look.top.base}
        width={9}
      />
      {children && (
        <At x={hand[0]} y={hand[1]}>
          {children}
        </At>
      )}
      <At x={hand[0]} y={hand[1]} facing={dx < 0 ? "left" : "right"} tilt={angle}>
        <path d={palm} stroke-width={1.7 * OUTLINE} />
        <path d={FINGERS[shape]} stroke-width="6.8" />
        <Streak d={FINGERS[shape]} color={look.skin.base} width={3.5} />
        <Patch d={palm} fill={look.skin.base} />
        {shape === "fist" && <path d="M3-2h2.5M3 1.5h2.5" stroke-width="1" />}
      </At>
    </>
  );
}

interface LegsProps {
  look: Look;
  legs: readonly LegPose[];
  stretch: number;
  toes: "out" | "forward" | "up";
}

/** The legs, from between the hips. */
export function Legs({ look, legs, stretch, toes }: LegsProps): JSX.Element {
  const bare = look.shorts || look.outfit === "swimsuit";
  const width = look.outfit === "dress" ? 8 : 11.5;
  // Shoes keep their size, so a longer leg has to make up for them.
  const drop = toes === "up" ? 0 : 6 * (stretch - 1);
  return (
    <>
      {legs.map(([[kx, ky], [ax, ay]], i) => {
        const side = i ? 1 : -1;
        const hip: Point = [side * 7.5, 0];
        const across = Math.min(stretch, 1.5);
        const knee: Point = [hip[0] + kx * across, ky * stretch];
        const ankle: Point = [hip[0] + ax * across, ay * stretch + drop];
        const kicked = ax < -10 ? 45 : 0;
        const outwards = side < 0 && toes === "out";
        return (
          <g key={side}>
            {bare && <Limb d={bend(hip, knee, ankle)} color={look.skin.base} width={8} />}
            {bare ? (
              <Sleeve joints={[hip, knee, ankle]} length={0.36} color={look.bottom} width={width} />
            ) : (
              <Limb d={bend(hip, knee, ankle, 0.94)} color={look.bottom} width={width} />
            )}
            <At
              x={ankle[0]}
              y={ankle[1]}
              facing={outwards ? "left" : "right"}
              tilt={toes === "up" ? -70 : outwards ? -kicked : kicked}
            >
              <path
                d="M-6 6V0q5-4 11-1.5Q12 0 12 6Z"
                fill={look.barefoot ? look.skin.base : (look.shoes ?? CORAL.shade)}
              />
              {!look.barefoot && <Streak d="M-4.3 4.2h14.5" color={WHITE} width={1.5} />}
            </At>
          </g>
        );
      })}
    </>
  );
}

type PosedLegsProps = Spot & Pick<LegsProps, "look" | "legs"> & { toes?: LegsProps["toes"] };

/** Legs that stay put in every pose, for a child in the `upper` stance at the same spot. */
export function PosedLegs({ look, legs, toes = "forward", ...spot }: PosedLegsProps): JSX.Element {
  return (
    <At {...spot}>
      <Legs look={look} legs={legs} stretch={1} toes={toes} />
    </At>
  );
}
