import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../kit/art/face";
import { GREEN, PINK, SKY } from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";

export function Earth(): JSX.Element {
  return (
    <Inked>
      <Patch d={oval(50, 50, 49.5)} fill="#8fdcff55" />
      <g stroke-width="2.2">
        <Solid d={oval(50, 50, 44)} tone={SKY} lit={[30, 24]}>
          <Patch
            d="M50 6A44 44 0 0 0 6 50q8 3 10-5t9-11q3-7 12-6t9-7q9-2 8-8t-4-7Z"
            fill={GREEN.base}
          />
          <Patch
            d="M72 11.900A44 44 0 0 1 93.3 57.600q-8 0-9-9t-7-13q-10-1-11-8t5-8q-4-5 .7-7.700Z"
            fill={GREEN.base}
          />
          <Patch
            d="M22 83.900A44 44 0 0 0 65 91.300q1-8-8-8t-14-3q-6-7-13-4t-8 7.600Z"
            fill={GREEN.base}
          />
          <Patch d="M72 79q0-6 7-7q5 1 1 6t-8 1Z" fill={GREEN.base} />
          <Streak d="M17 33q4-9 13-15" color={GREEN.light} width={3} />
        </Solid>
        <Eye x={37} y={48} r={8} look={[0.2, 0]} />
        <Eye x={63} y={48} r={8} look={[-0.2, 0]} />
        <Cheeks y={61} spread={23} r={5.5} fill={PINK.base} />
        <Smile y={60} width={20} open />
      </g>
    </Inked>
  );
}
