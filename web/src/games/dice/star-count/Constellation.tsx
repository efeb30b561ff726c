import type { ComponentChildren, JSX } from "preact";
import { Art } from "../../../kit/Art";
import { Pips } from "../../../kit/art/pips";
import type { Point } from "../../../kit/art/shapes";
import { NUMBERS, StarLamp } from "../pieces";
import { shapeOf } from "./shapes";
import "./constellation.css";

interface ConstellationProps {
  seat: number;
  /** The numbers that are not stars yet, and those of them that would count now. */
  faceUp?: number[];
  wanted?: number[];
  /** What is in its middle. */
  children: ComponentChildren;
}

/** A seat's six tokens, one em across. Each that is turned shines, and lights the lines beside it. */
export function Constellation(props: ConstellationProps): JSX.Element {
  const { seat, faceUp = [], wanted = faceUp } = props;
  const { stars, outline, markings } = shapeOf(seat);
  const isLit = (place: number): boolean => !faceUp.includes(place + 1);
  const litLines = stars.flatMap((star, place) =>
    isLit(place)
      ? [-1, 1].map((step) => halfLine(star, stars.at((place + step) % stars.length) ?? star))
      : [],
  );
  const share = 1 - faceUp.length / NUMBERS.length;
  return (
    <span class="constellation" data-seat={seat} style={{ "--share": share }}>
      <Art>
        <g class="constellation-picture">
          <path d={outline} />
          <path d={markings} fill="none" />
        </g>
        <path class="constellation-lines" d={`M${stars.join("L")}Z`} />
        <path class="constellation-lines lit" d={litLines.join("")} />
      </Art>
      <span class="constellation-middle">{props.children}</span>
      {stars.map(([x, y], place) => (
        <span
          key={`${place} ${isLit(place)}`}
          class={`constellation-star ${isLit(place) ? "lit" : ""}`}
          style={{ left: `${x}%`, top: `${y}%`, "--place": place }}
        >
          {isLit(place) ? (
            <StarLamp />
          ) : (
            <Art class={wanted.includes(place + 1) ? "" : "later"}>
              <Pips count={place + 1} />
            </Art>
          )}
        </span>
      ))}
    </span>
  );
}

function halfLine([x, y]: Point, [toX, toY]: Point): string {
  return `M${x} ${y}L${(x + toX) / 2} ${(y + toY) / 2}`;
}
