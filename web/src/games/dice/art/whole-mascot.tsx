import type { ComponentProps, JSX } from "preact";
import { CORAL, GREEN, SUN, WHITE } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { box, Inked, Mirrored, Solid, Tube } from "../../../kit/art/shapes";
import { Mascot } from "./mascot";

/** The mascot in mid-leap. Its body hangs 45 units below the face's box. */
export function WholeMascot(props: ComponentProps<typeof Mascot>): JSX.Element {
  return (
    <Inked>
      <Mirrored>
        <Tube d="M42 110L30 123" color={GREEN.base} width={9} />
        <path d="M26 116L38 127L31 135Q29 137 26 135L12 123C6 115 16 109 22 118Z" fill={WHITE} />
        <Tube d="M36 93Q22 97 12 88" color={GREEN.base} width={7} />
        <path
          d="M17 86C21 78 14 76 12 80C8 73 2 77 5 82C-2 83 0 90 5 90C8 97 19 94 17 86Z"
          fill={WHITE}
        />
      </Mirrored>
      <Solid d={box(31, 78, 38, 41, 16)} tone={CORAL} lit={[42, 90]} />
      <path d={star(50, 101, 9)} fill={SUN.base} stroke-width="2" />
      <Mascot {...props} />
    </Inked>
  );
}
