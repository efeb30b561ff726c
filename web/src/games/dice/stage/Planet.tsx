import type { JSX } from "preact";
import { type Place, Placed } from "../../../kit/art/lid";
import { CREAM, type Tone } from "../../../kit/art/palette";
import { oval, Solid, Tube } from "../../../kit/art/shapes";

/** A ringed planet, faint with distance. */
export function Planet({ tone, ...place }: Place & { tone: Tone }): JSX.Element {
  return (
    <g opacity=".5">
      <Placed {...place}>
        <Tube d="M-18 50a68 14 0 0 1 136 0" color={CREAM.shade} width={7} />
        <Solid d={oval(50, 50, 42)} tone={tone} lit={[30, 20]} />
        <Tube d="M-18 50a68 14 0 0 0 136 0" color={CREAM.base} width={7} />
      </Placed>
    </g>
  );
}
