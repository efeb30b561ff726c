import type { JSX } from "preact";
import { SKY } from "../../../kit/art/palette";
import { Inked } from "../../../kit/art/shapes";
import { Arlo } from "./crew/arlo";
import { Bloop } from "./crew/bloop";
import { Coco } from "./crew/coco";
import { Dizzy } from "./crew/dizzy";
import { Echo } from "./crew/echo";
import { Fizz } from "./crew/fizz";
import { Gigi } from "./crew/gigi";

const CREW: Record<string, typeof Arlo> = {
  A: Arlo,
  B: Bloop,
  C: Coco,
  D: Dizzy,
  E: Echo,
  F: Fizz,
  G: Gigi,
};

export type Expression = "calm" | "eager" | "happy" | "scared";

const SWEAT = "M88 4q11 13 4 18t-10-4q0-6 6-14ZM8 10q-9 11-3 15t8-3q0-5-5-12Z";

interface AlienProps {
  id: string;
  expression?: Expression;
}

/** One of the aliens "A" to "G", in a 100 by 100 box. */
export function Alien({ id, expression = "calm" }: AlienProps): JSX.Element {
  const Character = CREW[id] ?? Arlo;
  return (
    <Inked>
      <Character happy={expression !== "calm"} laughing={expression === "happy"} />
      {expression === "scared" && <path d={SWEAT} fill={SKY.light} />}
    </Inked>
  );
}
