import type { JSX } from "preact";
import { ButtonEye, Cheeks, Smile } from "./face";
import { CREAM, INK, STEEL, SUN, VIOLET } from "./palette";
import { box, Inked, oval, Patch, Tube } from "./shapes";

const BODY =
  "M17 36Q17 29 22 25L32 16Q36 13 42 13H73Q84 13 84 24V58Q84 64 80 68L69 80Q65 84 59 84H29Q17 84 17 72Z";
const PIPS =
  oval(51, 21, 6.5, 3.4) + oval(78, 28, 2.7, 4) + oval(76, 41, 2.7, 4) + oval(74, 54, 2.7, 4);

/** The product's mark. favicon.svg is the same drawing: change both together. */
export function Logo(): JSX.Element {
  return (
    <Inked transform="rotate(-14 50 50)">
      <Tube d="M7 59a43 14 0 0 1 86 0" color={SUN.shade} width={6} />
      <Patch d={BODY} fill={VIOLET.light} />
      <Patch d="M17 40Q17 29 22 25L32 16Q36 13 42 13H73Q78 13 81 16L63 34Z" fill={STEEL.base} />
      <Patch d={box(17, 28, 51, 56, 11)} fill={CREAM.base} />
      <path d={BODY} />
      <Patch d={PIPS} fill={INK} />
      <ButtonEye x={31} y={43} r={6.2} />
      <ButtonEye x={54} y={43} r={6.2} />
      <g transform="translate(-7.5)">
        <Cheeks y={54} spread={16} r={4.2} />
        <Smile y={52.5} width={14} open />
      </g>
      <Tube d="M7 59a43 14 0 0 0 86 0" color={SUN.base} width={6} />
    </Inked>
  );
}
