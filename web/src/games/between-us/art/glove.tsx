import type { JSX } from "preact";
import { CORAL, CREAM, STEEL } from "../../../kit/art/palette";
import { box, Inked, Solid, Tube } from "../../../kit/art/shapes";

/** A soft glove on a spring, which pushes to the right. */
export function Glove(): JSX.Element {
  return (
    <Inked>
      <Tube d="M2 54L8 40L15 66L22 40L29 66L35 53" color={STEEL.base} width={3.5} />
      <g stroke-width="4">
        <Solid
          d="M44 40C44 14 98 14 98 50C98 78 72 84 44 68Z"
          tone={CORAL}
          lit={[66, 34]}
          shine="M60 31Q72 26 83 33"
        />
        <path d="M52 64C56 50 78 52 77 64C76 78 56 78 48 69" fill={CORAL.base} />
        <path d={box(34, 35, 14, 38, 6)} fill={CREAM.base} />
      </g>
    </Inked>
  );
}
