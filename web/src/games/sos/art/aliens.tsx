import type { JSX } from "preact";
import { Inked } from "../../../kit/art/shapes";
import { Arlo } from "./crew/arlo";
import { Bloop } from "./crew/bloop";
import { Coco } from "./crew/coco";
import { Dizzy } from "./crew/dizzy";
import { Echo } from "./crew/echo";
import { Fizz } from "./crew/fizz";
import { Gigi } from "./crew/gigi";

const LAST_SEATS: Record<string, typeof Arlo> = {
  A: Arlo,
  B: Bloop,
  C: Coco,
  D: Dizzy,
  E: Echo,
  F: Fizz,
  G: Gigi,
};

/** One of the aliens "A" to "G", in a 100 by 100 box. */
export function Alien({ id, mood = "calm" }: { id: string; mood?: "calm" | "happy" }): JSX.Element {
  const Character = LAST_SEATS[id] ?? Arlo;
  const happy = mood === "happy";
  return (
    <Inked>
      <Character happy={happy} laughing={happy} />
    </Inked>
  );
}
