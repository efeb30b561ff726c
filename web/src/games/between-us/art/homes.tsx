import type { JSX } from "preact";
import { CREAM, ORANGE, PURPLE, SKY, SUN } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { Bead, Inked, oval, Patch, Solid, Tube } from "../../../kit/art/shapes";
import { BERRY, LIME } from "./tones";

function Door({ color }: { color: string }): JSX.Element {
  return (
    <>
      <path d="M38 97V84C38 69 62 69 62 84V97Z" fill={color} />
      <Patch d="M43 95.5V85C43 76 57 76 57 85V95.5Z" fill={SUN.base} />
    </>
  );
}

/** A tower with a swept-back roof, like a Shwuuu's crest. */
export function ShwuuuHome(): JSX.Element {
  return (
    <Inked>
      <Solid d="M20 44H80L85 92Q85 97 79 97H21Q15 97 15 92Z" tone={CREAM} lit={[30, 60]} />
      <Door color={PURPLE.base} />
      <Solid
        d="M5 47Q28 36 36 20Q42 6 66 2Q58 12 66 24Q76 39 95 47Q90 56 80 52Q72 59 62 54Q50 61 38 54Q28 59 20 52Q10 56 5 47Z"
        tone={BERRY}
        lit={[40, 30]}
        shine="M27 39Q36 31 41 21"
      />
      <path d={star(70, 4, 10)} fill={SUN.base} stroke-width="2.5" />
    </Inked>
  );
}

/** A round hut under a dripping cap. */
export function GloopHome(): JSX.Element {
  return (
    <Inked>
      <Tube d="M74 24V9" color={ORANGE.base} width={9} />
      <g stroke-width="2">
        <Bead x={84} y={-2} r={5} tone={SKY} />
      </g>
      <Solid
        d="M20 44H80Q94 72 84 92Q82 97 76 97H24Q18 97 16 92Q6 72 20 44Z"
        tone={CREAM}
        lit={[30, 60]}
      />
      <Door color={ORANGE.base} />
      <Solid
        d="M4 48C4 0 96 0 96 48V60C96 69 85 69 85 60C85 52 76 52 74 55C68 61 62 54 50 55C38 56 34 53 29 56V66C29 75 17 75 17 66V58Q4 60 4 48Z"
        tone={LIME}
        lit={[36, 24]}
        shine="M14 38Q18 26 30 21"
      >
        <Patch d={oval(82, 40, 4.5) + oval(62, 20, 3.5)} fill={LIME.light} />
      </Solid>
    </Inked>
  );
}
