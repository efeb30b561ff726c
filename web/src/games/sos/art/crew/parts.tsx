import type { JSX } from "preact";
import { type Tone, WHITE } from "../../../../kit/art/palette";
import { Mirrored, Tube } from "../../../../kit/art/shapes";

export interface Pose {
  /** Arms up and mouth open. */
  happy: boolean;
  /** Eyes squeezed with laughter. */
  laughing: boolean;
}

export function Arms({ d, tone }: { d: string; tone: Tone }): JSX.Element {
  return (
    <Mirrored>
      <Tube d={d} color={tone.base} />
    </Mirrored>
  );
}

/** A pair of feet on the ground line; `heel` is the inner edge of the left one. */
export function Feet({ heel, tone }: { heel: number; tone: Tone }): JSX.Element {
  return (
    <Mirrored>
      <path d={`M${heel} 80v12q0 4-4 4h-13c-6 0-5-10 3-10v-6Z`} fill={tone.shade} />
    </Mirrored>
  );
}

export function Teeth({ d }: { d: string }): JSX.Element {
  return <path d={d} fill={WHITE} stroke-width="1.8" />;
}
