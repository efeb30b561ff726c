import type { Point } from "../../shared/geometry";
import { lengthOf, pointAlong } from "./curves";
import type { Step } from "./flight";
import type { RouteLayout } from "./layout";
import type { Parking } from "./parking";

interface Pose extends Parking {
  turns?: number;
}

const FRAMES_PER_STEP = 12;

/** For an element that is one unit square, and starts with its middle on the sky's corner. */
export function transformOf({ x, y, scale, turns = 0 }: Pose): string {
  return `translate(${x * 100}%, ${y * 100}%) scale(${scale}) rotate(${turns}turn)`;
}

/** A ship's way along the lane, from where it was parked to where it parks. */
export function glide(
  layout: RouteLayout,
  steps: Step[],
  start: Parking,
  end: Parking,
): Keyframe[] {
  const durationMs = steps.at(-1)?.endMs ?? 0;
  const over = (square: number): Parking => ({ x: 0, y: 0, ...layout.squares[square], scale: 1 });
  const frames = steps.flatMap((step, index) => {
    const from = index === 0 ? start : over(step.from);
    const to = index === steps.length - 1 ? end : over(step.to);
    return Array.from({ length: FRAMES_PER_STEP + 1 }, (_, frame) => {
      const time = frame / FRAMES_PER_STEP;
      const pose =
        step.kind === "swallowed"
          ? throughHole(from, to, time)
          : alongLeg(
              layout.legs[step.from] ?? [],
              from,
              to,
              step.kind === "rolled" ? eased(time) : time,
            );
      return {
        transform: transformOf(pose),
        offset: mix(step.startMs, step.endMs, time) / durationMs,
      };
    });
  });
  return [{ transform: transformOf(start) }, ...frames];
}

function mix(from: number, to: number, share: number): number {
  return from * (1 - share) + to * share;
}

function eased(time: number): number {
  return (1 - Math.cos(Math.PI * time)) / 2;
}

/** A ship that is parked beside the lane joins it, or leaves it, little by little. */
function alongLeg(leg: Point[], from: Parking, to: Parking, share: number): Pose {
  const [first = from, last = to] = [leg[0], leg.at(-1)];
  const { x, y } = pointAlong(leg, lengthOf(leg) * share);
  return {
    x: x + mix(from.x - first.x, to.x - last.x, share),
    y: y + mix(from.y - first.y, to.y - last.y, share),
    scale: mix(from.scale, to.scale, share),
  };
}

/** It turns and shrinks to nothing, and then grows again at the way out. */
function throughHole(from: Parking, to: Parking, time: number): Pose {
  const at = time < 0.5 ? from : to;
  const size = eased(Math.max(0, Math.abs(time - 0.5) * 2.4 - 0.2));
  return { ...at, scale: at.scale * size, turns: eased(time) };
}
