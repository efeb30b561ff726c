import type { JSX } from "preact";
import { SKY } from "../../../../../kit/art/palette";
import { Patch } from "../../../../../kit/art/shapes";
import { At, type Spot } from "../../people";

export function Droplet({ fill = SKY.base, ...spot }: Spot & { fill?: string }): JSX.Element {
  return (
    <At {...spot}>
      <path d="M0-8Q5-1 4.5 2a4.5 4.5 0 0 1-9 0Q-5-1 0-8Z" fill={fill} stroke-width="1.3" />
    </At>
  );
}

export function Droplets({ at, fill }: { at: Spot[]; fill?: string }): JSX.Element {
  return (
    <>
      {at.map((spot) => (
        <Droplet key={`${spot.x} ${spot.y}`} {...spot} fill={fill} />
      ))}
    </>
  );
}

/** A runny blob about 26 wide. */
export function Splat({ fill, ...spot }: Spot & { fill: string }): JSX.Element {
  return (
    <At {...spot}>
      <Patch
        d="M-9-3C-17-9-8-13-4-7C-3-14 6-13 5-6C14-11 17-2 9 1C14 7 8 9 5 6C6 18-2 17-1 7C-5 12-11 9-8 4C-16 5-15-2-9-3Z"
        fill={fill}
      />
    </At>
  );
}
