// The cartoon signs that float beside a head.
import type { JSX } from "preact";
import { CORAL, GREEN, ORANGE, SUN, VIOLET, WHITE } from "../../../../kit/art/palette";
import { Streak } from "../../../../kit/art/shapes";
import { Drop, Heart, Star } from "./featureParts";
import type { Expression } from "./feelings";
import { Pair, puff } from "./pen";

export const MARKS: Partial<Record<Expression, () => JSX.Element>> = {
  angry: () => (
    <Pair>
      <path
        d="M26-22q3-4 2-8a4 4 0 0 1 2-7a4.5 4.5 0 0 1 8 2a4 4 0 0 1-2 8q-6 0-10 5Z"
        fill={WHITE}
        stroke={CORAL.shade}
        stroke-width="1.5"
      />
    </Pair>
  ),
  scared: () => (
    <Pair>
      <Streak
        d="M33-27l4 3-2 4 4 3-1.5 4M37 15l1.5 4-4 3 1 4-4.5 3"
        color={VIOLET.shade}
        width={1.8}
      />
    </Pair>
  ),
  surprised: () => (
    <Pair>
      <Streak d="M18-33l3-6M27-27l6-6M33-18l6-3" color={ORANGE.shade} width={2.4} />
    </Pair>
  ),
  disgusted: () => (
    <Streak d="M32-23q-4-3.5 0-7t0-7M38-17q-3.5-3.5 0-7t0-7" color={GREEN.shade} width={2} />
  ),
  proud: () => (
    <>
      <Star x={30} y={-30} tilt={12} fill={SUN.base} />
      <Star x={-32} y={-28} scale={0.65} tilt={-12} fill={SUN.base} />
    </>
  ),
  embarrassed: () => <Drop x={31} y={-22} tilt={-15} scale={0.9} />,
  excited: () => (
    <Pair>
      <Star x={32} y={-30} scale={0.65} fill={SUN.base} />
    </Pair>
  ),
  tired: () => (
    <path d="M33-38a8 8 0 1 0 6 11a7 7 0 0 1-6-11Z" fill={SUN.base} stroke-width="1.4" />
  ),
  lonely: () => <path d={puff(25, -30, 12, 5, 10)} fill={WHITE} stroke-width="1.4" />,
  confused: () => (
    <path d="M31-31a2 2 0 1 1 2 2a4 4 0 1 1 4-6M31-31c-8 8 8 10 8 2" stroke-width="1.6" />
  ),
  loved: () => (
    <>
      <Heart x={29} y={-29} tilt={15} scale={1.2} />
      <Heart x={-31} y={-27} tilt={-15} scale={0.85} />
    </>
  ),
};
