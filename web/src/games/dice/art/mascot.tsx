import type { JSX } from "preact";
import { Cheeks, Eye } from "../../../kit/art/face";
import { BLUSH, GREEN, INK, SUN, WHITE } from "../../../kit/art/palette";
import { Bead, Inked, Mirrored, oval, Patch, Solid, Tube } from "../../../kit/art/shapes";

const HEAD = "M50 31C69 31 82 41 82 57C82 74 66 87 50 87S18 74 18 57C18 41 31 31 50 31Z";

function Smirk(): JSX.Element {
  return (
    <g stroke-width="2.2">
      <path d="M50 73.5L52 79C54 85 64 82 62 75.5L60.5 70.5Z" fill={BLUSH} />
      <path d="M38 70Q51 78 64 68" stroke-width="3" />
    </g>
  );
}

function Laugh(): JSX.Element {
  return (
    <>
      <path d="M36 65Q50 68 64 64C64 75 58 81 50 81S37 76 36 65Z" fill={INK} stroke-width="2.5" />
      <Patch d="M43 77C46 72 55 72 58 76.5C54 81 47 81 43 77Z" fill={BLUSH} />
      <Patch d="M52 67.3l7-1v3q0 1.8-1.8 2l-3 .4q-1.8.2-2-1.6Z" fill={WHITE} />
    </>
  );
}

/** The alien on the tokens, within the circle of radius 42. */
export function Mascot({ mood = "calm" }: { mood?: "calm" | "happy" }): JSX.Element {
  const happy = mood === "happy";
  return (
    <Inked>
      <Mirrored>
        <Tube d="M42 34Q42 25 35 22" color={GREEN.base} width={2.5} />
        <Bead x={33.5} y={20.5} r={6.3} tone={SUN} />
        <path d="M24 46Q17 42 10.5 43Q9 58 21 64Z" fill={GREEN.base} />
      </Mirrored>
      <Solid d={HEAD} tone={GREEN} lit={[40, 36]} shine="M29 41q3-3 7-4">
        <Patch d={oval(50, 38, 2.4) + oval(57, 37, 1.7)} fill={GREEN.shade} />
        <Cheeks y={67} spread={21} r={4.6} />
      </Solid>
      <Eye x={37} y={54} r={10} look={[0.7, 0]} laughing={happy} />
      <Eye x={63} y={52.5} r={happy ? 10 : 11.5} look={[0.5, 0]} laughing={happy} />
      {!happy && <path d="M27.3 51.5A10 10 0 0 1 46.3 50Z" fill={GREEN.shade} stroke-width="2.2" />}
      {happy ? <Laugh /> : <Smirk />}
    </Inked>
  );
}
