import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Art } from "../../kit/Art";
import { Pips, star } from "../../kit/art/pips";
import { Die } from "../../kit/Die";
import { Icon } from "../../kit/Icon";
import { Mascot } from "./art/mascot";
import "./pieces.css";

export const NUMBERS = [1, 2, 3, 4, 5, 6];

function face(number: number): JSX.Element {
  return (
    <Art key={number}>
      <Pips count={number} />
    </Art>
  );
}

const BLANK = <Icon name="help" />;
const MASCOT = <Mascot />;
const SIDES = NUMBERS.map(face);

/** A die in its seat's colour. It is blank for 0. */
export function StarDie({
  number,
  isInTheAir,
}: {
  number: number;
  isInTheAir?: boolean;
}): JSX.Element {
  return useMemo(
    () => <Die face={sideUp(number, isInTheAir)} others={SIDES} isInTheAir={isInTheAir} />,
    [number, isInTheAir],
  );
}

/** A rival's die. It has one side, since sixteen spinning cubes are too much for a slow phone. */
export function FlatDie({
  number,
  isInTheAir,
}: {
  number: number;
  isInTheAir: boolean;
}): JSX.Element {
  return useMemo(
    () => (
      <span class={`flat-die ${isInTheAir ? "in-the-air" : ""}`}>{sideUp(number, isInTheAir)}</span>
    ),
    [number, isInTheAir],
  );
}

function sideUp(number: number, isInTheAir = false): JSX.Element {
  return number && !isInTheAir ? face(number) : BLANK;
}

/** A token, one em across: number side up, or without a number, alien side up. */
export function Coin({
  number,
  class: className,
}: {
  number?: number;
  class?: string;
}): JSX.Element {
  return (
    <Art class={`coin ${className ?? ""}`}>
      <circle class="coin-edge" cx="50" cy="55" r="48" />
      <circle class="coin-rim" cx="50" cy="50" r="48" />
      <circle class="coin-milling" cx="50" cy="50" r="44" pathLength="72" />
      <circle class="coin-face" cx="50" cy="50" r="40" />
      <path class="coin-shine" d="M9 34A44 44 0 0 1 30 11" />
      {number ? (
        <g transform="translate(15 15) scale(.7)">
          <Pips count={number} />
        </g>
      ) : (
        <g transform="translate(4 4) scale(.92)">{MASCOT}</g>
      )}
    </Art>
  );
}

const STAR = star(50, 50, 50);

/** A star, one em across, that shines or is dark. */
export function StarLamp({ isLit = true }: { isLit?: boolean }): JSX.Element {
  return (
    <Art class={`star-lamp ${isLit ? "lit" : ""}`}>
      <path d={STAR} />
      <path class="star-lamp-shine" d="M43 25l6-11" />
    </Art>
  );
}
