import type { JSX } from "preact";
import { BLUSH, BROWN, CORAL, CREAM, INK, type Tone } from "../../../../kit/art/palette";
import { oval, Patch, Solid } from "../../../../kit/art/shapes";
import { At, Limb, Pair, Shadow, type Spot } from "./pen";

interface PetProps extends Spot {
  tone?: Tone;
}

function PetEyes(): JSX.Element {
  return (
    <Pair>
      <Patch d={oval(7, -2, 2.6, 3)} fill={INK} />
      <Patch d={oval(6.4, -3, 0.9)} fill={CREAM.light} />
    </Pair>
  );
}

export function Dog({
  tone = BROWN,
  barking,
  ...spot
}: PetProps & { barking?: boolean }): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={32} />
      <Limb d="M-25-30q-11-4-10-17" color={tone.base} width={5} />
      <Limb d="M-13-18v14h2M19-20v16h2" color={tone.shade} width={7} />
      <Limb d="M-22-22l-1 19h3M9-20v17h3" color={tone.base} width={7.5} />
      <Solid d={oval(-2, -26, 27, 14)} tone={tone} lit={[-8, -36]}>
        <Patch d={oval(-10, -31, 8, 6)} fill={tone.light} />
      </Solid>
      <Limb d="M9-34q9 7 20 2" color={CORAL.base} width={3} />
      <At x={21} y={-48} tilt={5}>
        <Solid d={oval(0, 0, 18, 16)} tone={tone} lit={[-4, -10]} />
        <Pair>
          <path d="M10-14C24-17 28 8 20 9C14 9 14-4 10-14Z" fill={tone.shade} />
        </Pair>
        <Patch d={oval(0, 7, 10, 7.5)} fill={CREAM.base} />
        <PetEyes />
        {barking ? (
          <>
            <path d={oval(0, 13, 6, 6)} fill={INK} />
            <Patch d={oval(0, 16, 3.5, 2.4)} fill={BLUSH} />
            <path d="M28 5l8-4M29 13h9M27 20l8 5" />
          </>
        ) : (
          <path d="M-3 10v4q3 5 6 0v-4" fill={BLUSH} stroke-width="1.3" />
        )}
        <path d="M-6 8q3 4 6 0q3 4 6 0M0 8V4" stroke-width="1.4" />
        <Patch d={oval(0, 3.5, 3.8, 2.7)} fill={INK} />
      </At>
    </At>
  );
}
