import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CORAL, CREAM, STEEL, SUN, WHITE } from "../../../kit/art/palette";
import { box, Inked, Mirrored, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { Figure, type FigureProps, toneOf } from "../stage/Figure";
import "./ship.css";

const FLAME = (
  <svg viewBox="0 0 60 70" aria-hidden="true">
    <Inked>
      <path
        d="M14 2C0 18 5 36 11 44L17 35Q20 56 30 67Q40 56 43 35L49 44C55 36 60 18 46 2Z"
        fill={CORAL.base}
      />
      <Patch d="M18 4C8 20 22 42 30 55C38 42 52 20 42 4Z" fill={SUN.base} />
      <Patch d="M24 4C19 16 26 28 30 35C34 28 41 16 36 4Z" fill={WHITE} />
    </Inked>
  </svg>
);

function Hull({ seat }: { seat: number }): JSX.Element {
  const tone = toneOf(seat);
  return (
    <svg class="ship-hull" viewBox="0 0 100 130" aria-hidden="true">
      <Inked>
        <Mirrored>
          <Solid d="M20 72C0 82-4 106 2 128Q12 112 28 110Z" tone={tone} lit={[8, 90]} />
        </Mirrored>
        <Solid d={box(33, 106, 34, 15, 5)} tone={STEEL} lit={[40, 110]} />
        <Solid d="M50 0C88 24 94 72 78 112H22C6 72 12 24 50 0Z" tone={CREAM} lit={[26, 50]}>
          <path d="M50 0Q69 12 77 30Q50 21 23 30Q31 12 50 0Z" fill={tone.base} />
          <path d="M18 98Q50 106 82 98L78 112H22Z" fill={tone.base} />
          <Streak d="M36 19q4-6 10-10" color={tone.light} />
        </Solid>
        <circle cx="50" cy="63" r="31" fill={tone.shade} />
      </Inked>
    </svg>
  );
}

/** A rocket, one em wide, with a player at its window. */
export function Ship({ isFlying, ...pilot }: FigureProps & { isFlying: boolean }): JSX.Element {
  const hull = useMemo(() => <Hull seat={pilot.seat} />, [pilot.seat]);
  return (
    <span class="race-ship">
      {isFlying && <span class="ship-flame">{FLAME}</span>}
      {hull}
      <Figure {...pilot} />
    </span>
  );
}
