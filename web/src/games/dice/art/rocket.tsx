import type { JSX } from "preact";
import { Astronaut } from "../../../kit/art/avatars";
import { Placed } from "../../../kit/art/lid";
import { CORAL, CREAM, SKY, STEEL, SUN, WHITE } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { box, Mirrored, Patch, Solid, Streak } from "../../../kit/art/shapes";

const HULL = "M50-70C88-40 102 20 80 92H20C-2 20 12-40 50-70Z";

/** Drawn upright, about the line x = 50. */
export function Rocket(): JSX.Element {
  return (
    <>
      <path
        d="M30 102C12 122 16 146 24 160L32 147Q36 172 50 192Q64 172 68 147L76 160C84 146 88 122 70 102Z"
        fill={CORAL.base}
      />
      <Patch d="M34 104C20 126 38 154 50 174C62 154 80 126 66 104Z" fill={SUN.base} />
      <Patch d="M41 104C34 120 44 138 50 148C56 138 66 120 59 104Z" fill={WHITE} />
      <Mirrored>
        <Solid
          d="M16 36C-14 48-24 80-16 114Q0 90 26 84Z"
          tone={SKY}
          lit={[0, 56]}
          shine="M-7 72q3-10 10-16"
        />
      </Mirrored>
      <Solid d={box(26, 86, 48, 20, 6)} tone={STEEL} lit={[36, 90]} />
      <Solid d={HULL} tone={CREAM} lit={[24, 0]}>
        <Patch d="M50-70Q73-52 82-24Q50-36 18-24Q27-52 50-70Z" fill={CORAL.base} />
        <Patch d="M15 74Q50 82 85 74L80 92H20Z" fill={CORAL.base} />
        <path d="M82-24Q50-36 18-24M15 74Q50 82 85 74" />
        <Streak d="M32-41q5-9 12-15" color={CORAL.light} />
      </Solid>
      <path d={star(50, 62, 10)} fill={SUN.base} stroke-width="2" />
      <circle cx="50" cy="14" r="33" fill={SKY.shade} />
      <Placed x={50} y={14} size={62} tilt={-42}>
        <Astronaut animal="penguin" />
      </Placed>
    </>
  );
}
