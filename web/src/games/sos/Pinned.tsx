import type { ComponentChildren, JSX } from "preact";
import type { Spot } from "../../kit/Token";
import "./pinned.css";

interface PinnedProps {
  /** In percent of the parent's width and height. */
  at: Spot;
  /** In percent of the parent's width. */
  size: number;
  class?: string;
  seat?: number;
  children: ComponentChildren;
}

/** Centres a picture on a spot, in an element of its own, which can move without a repaint. */
export function Pinned({ at, size, seat, ...props }: PinnedProps): JSX.Element {
  return (
    <span
      class={`sos-pinned ${props.class ?? ""}`}
      style={{ left: `${at.x}%`, top: `${at.y}%`, width: `${size}%` }}
      data-seat={seat}
    >
      {props.children}
    </span>
  );
}
