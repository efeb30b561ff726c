import type { JSX } from "preact";
import { BLUSH, BROWN, CORAL, CREAM, INK, ORANGE, type Tone } from "../../../../kit/art/palette";
import { oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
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

export function Cat({ tone = ORANGE, ...spot }: PetProps): JSX.Element {
  return (
    <At {...spot}>
      <Shadow r={20} />
      <Limb d="M-11-4C-32-4-18-22-27-28" color={tone.base} width={5} />
      <Solid d="M-8-30C-20-14-18 0-9 0H9C18 0 18-14 8-30Z" tone={tone} lit={[-5, -20]}>
        <Patch d={oval(1, -17, 6, 9)} fill={tone.light} />
      </Solid>
      <path d="M-5-9v9M1-9v9M7-9v9" stroke-width="1.3" />
      <At x={2} y={-36}>
        <Pair>
          <path d="M4-11l11-9q3 8 0 16Z" fill={tone.base} />
          <Patch d="M9-11l4.5-4v8Z" fill={BLUSH} />
        </Pair>
        <Solid d={oval(0, 0, 17, 13)} tone={tone} lit={[-4, -8]} />
        <Streak d="M-4-11v3M0-11v4M4-11v3" color={tone.shade} width={1.6} />
        <PetEyes />
        <Pair>
          <path d="M0 4q1 5 5 2M12 3l9-1M12 6l8 2" stroke-width="1.1" />
        </Pair>
        <Patch d={oval(0, 3, 2.2, 1.6)} fill={CORAL.shade} />
      </At>
    </At>
  );
}
