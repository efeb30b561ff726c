import type { JSX } from "preact";
import { SUN, type Tone, WHITE } from "../../../../../kit/art/palette";
import { oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { At } from "../../people";

// Each is worn through `onHead`.

export function Helmet({ tone }: { tone: Tone }): JSX.Element {
  return (
    <>
      <Solid d="M-38-18C-40-60 38-62 38-26l7 4Q0-30-38-18Z" tone={tone} lit={[-10, -42]} />
      <Streak d="M-20-33l4-8M-1-35v-9M18-34l-4-8" color={WHITE} width={4} />
    </>
  );
}

export function PartyHat({ tone }: { tone: Tone }): JSX.Element {
  return (
    <At y={-32} tilt={-8}>
      <path d="M-14 0L0-32L14 0Q0 6-14 0Z" fill={tone.base} />
      <Streak d="M-7-9l13-3M-3-19l6-1" color={WHITE} width={3} />
      <path d={oval(0, -33, 4)} fill={SUN.base} />
    </At>
  );
}
