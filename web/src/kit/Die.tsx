import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { animate, useChange } from "./motion";
import "./die.css";

export const TUMBLE_MS = 600;

const SIDES = ["front", "back", "left", "right", "top", "bottom"];

interface DieProps {
  /** What lies face up. */
  face: ComponentChildren;
  /** What flashes past while it tumbles. */
  others: ComponentChildren[];
  /** The die tumbles whenever this changes. */
  throws?: number;
  /** For a throw whose end is not known yet: the die spins until this is false. */
  isInTheAir?: boolean;
}

/** A cube, as large as `--die` says. */
export function Die({ face, others, throws, isInTheAir }: DieProps): JSX.Element {
  const cube = useRef<HTMLSpanElement>(null);
  useChange(throws, () => {
    const turn = Math.random() < 0.5 ? 1 : -1;
    animate(
      cube.current,
      [
        { transform: `translateY(0) rotateX(-450deg) rotateY(${turn * 270}deg) rotateZ(90deg)` },
        { transform: "translateY(-28%) rotateX(-200deg) rotateY(0) rotateZ(30deg)", offset: 0.4 },
        { transform: "translateY(0) rotateX(0) rotateY(0) rotateZ(0)" },
      ],
      { duration: TUMBLE_MS, easing: "cubic-bezier(.2,.5,.4,1)" },
    );
  });
  useChange(isInTheAir, () => {
    if (isInTheAir) return;
    const bounce = [{ transform: "translateY(-14%) rotateZ(-25deg)" }, { transform: "none" }];
    animate(cube.current, bounce, { duration: 110, easing: "ease-in" });
  });
  return (
    <span class={`die ${isInTheAir ? "in-the-air" : ""}`} aria-hidden="true">
      <span class="die-cube" ref={cube}>
        {SIDES.map((side, index) => (
          <span key={side} class={`die-side ${side}`}>
            {index === 0 ? face : others[index % others.length]}
          </span>
        ))}
      </span>
    </span>
  );
}

/** The face of a die that waits to be thrown. */
export function Unrolled(): JSX.Element {
  return (
    <span class="die-unrolled">
      <Icon name="help" />
    </span>
  );
}
