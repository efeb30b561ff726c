import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Art } from "../../kit/Art";
import { animate, useChange } from "../../kit/motion";
import { direction, type Point } from "../shared/geometry";
import { Oops, Sorry } from "./art/signs";
import { placed } from "./geometry";
import type { Side } from "./sides";
import "./block.css";

const FLIGHT_MS = 700;
const FLIGHT_FRAMES = 9;
/** In units. */
const FLIGHT_HEIGHT = 1.5;

const SIGNS: Record<string, JSX.Element> = { o: <Oops />, s: <Sorry /> };

export function Sign({ symbol }: { symbol: string }): JSX.Element | null {
  return symbol in SIGNS ? <Art>{SIGNS[symbol]}</Art> : null;
}

interface BlockProps {
  part: Side | "trunk";
  symbol?: string;
  at: Point;
  /** Where the way goes on. A plain block points there. */
  next?: Point;
}

/** When it changes sides, it flies there. */
export function Block({ part, symbol = ".", at, next }: BlockProps): JSX.Element {
  const block = useRef<HTMLSpanElement>(null);
  const last = useRef(at);
  useChange(part, () => {
    animate(block.current, flight(last.current, at), { duration: FLIGHT_MS });
    // Apart from the flight, which a browser can then run without repainting.
    animate(block.current, [{ zIndex: 6 }, { zIndex: 6 }], { duration: FLIGHT_MS });
  });
  useLayoutEffect(() => {
    last.current = at;
  });
  return (
    <span ref={block} class={`track-block ${part}`} style={placed(at)}>
      <Sign symbol={symbol} />
      {next && symbol === "." && <i style={{ rotate: `${direction(at, next).toFixed(2)}rad` }} />}
    </span>
  );
}

function flight(from: Point, to: Point): Keyframe[] {
  return Array.from({ length: FLIGHT_FRAMES }, (_, frame) => {
    const share = frame / (FLIGHT_FRAMES - 1);
    const lift = Math.sin(Math.PI * share);
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share - FLIGHT_HEIGHT * lift;
    return { ...placed({ x, y }), scale: 1 + 0.7 * lift, rotate: `${share}turn` };
  });
}
