import type { JSX } from "preact";
import type { Traveller } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { Gloop, Shwuuu } from "./art/travellers";

interface CharacterProps {
  of: Pick<Traveller, "side"> & Partial<Pick<Traveller, "place">>;
  mood?: "calm" | "glad" | "dizzy";
}

export function Character({ of: { side, place = 0 }, mood }: CharacterProps): JSX.Element {
  const Drawn = side === "shwuuu" ? Shwuuu : Gloop;
  return (
    <Art class="character">
      <Drawn second={place > 1} mood={mood} />
    </Art>
  );
}
