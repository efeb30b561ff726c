import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import { Pips } from "../../kit/art/pips";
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
const SIDES = NUMBERS.map(face);

/** A die in its seat's colour. It is blank for 0. */
export function StarDie(props: { number: number; isInTheAir?: boolean }): JSX.Element {
  return (
    <Die
      face={props.number && !props.isInTheAir ? face(props.number) : BLANK}
      others={SIDES}
      isInTheAir={props.isInTheAir}
    />
  );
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
      <circle class="coin-rim" cx="50" cy="50" r="48" />
      <circle class="coin-face" cx="50" cy="50" r="40" />
      {number ? (
        <g transform="translate(17 17) scale(.66)">
          <Pips count={number} />
        </g>
      ) : (
        <g transform="translate(4 4) scale(.92)">
          <Mascot />
        </g>
      )}
    </Art>
  );
}
