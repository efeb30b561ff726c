import type { JSX } from "preact";
import { CORAL, SLATE, STEEL, SUN } from "../../../../kit/art/palette";
import { oval } from "../../../../kit/art/shapes";
import { At, Pair, Shadow, type Spot } from "../people/pen";
import { Dome, Hull } from "../saucer";

interface ShipProps extends Spot {
  color?: string;
  /** The gap between the hull and the ground. */
  clearance?: number;
  /** Lets the steps down, on the side the ship faces. */
  steps?: boolean;
}

function Steps(): JSX.Element {
  return (
    <>
      <path d="M3-26V-38a10.5 10.5 0 0 1 21 0v12Z" fill={SLATE.base} />
      {[0, 1, 2, 3].map((step) => (
        <At key={step} x={3 + step * 8} y={-27 + step * 8.5}>
          <path d="M0 0H21l8 4H8Z" fill={SUN.light} />
          <path d="M8 4H29V8.5H8L0 4.5V0Z" fill={SUN.base} />
        </At>
      ))}
    </>
  );
}

/** A saucer that has landed, 94 wide. */
export function Ship({
  color = CORAL.base,
  clearance = 14,
  steps,
  ...spot
}: ShipProps): JSX.Element {
  const footX = 30 + clearance / 2.6;
  return (
    <At {...spot}>
      <g stroke-width={2.2 / (spot.scale ?? 1)}>
        <Shadow r={footX + 12} />
        <Pair>
          <path d={`M24 ${-clearance - 12}h6L${footX + 2} -2h-4Z`} fill={STEEL.base} />
          <path d={`M${footX - 7} 0c0-7 14-7 14 0Z`} fill={STEEL.shade} />
        </Pair>
        <At x={-50} y={-95 - clearance}>
          <Dome height={32}>
            <path d="M50 32v-5" />
            <path d={oval(50, 25, 3)} fill={SUN.base} />
          </Dome>
          <Hull color={color} />
        </At>
        {steps && <Steps />}
      </g>
    </At>
  );
}
