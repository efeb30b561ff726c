import type { ComponentChildren, JSX } from "preact";
import { CORAL, CREAM, INK } from "../../kit/art/palette";
import { Alien } from "./art/aliens";
import { roomOf } from "./art/rooms";
import { DieFace } from "./DieFace";
import "./how-to.css";

// Each picture is 300 by 200: a thing to notice above, and a strip of three rooms below.

export function Scene({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="sos-scene" viewBox="0 0 300 200" aria-hidden="true" data-seat="0">
      {children}
    </svg>
  );
}

const WALLS = "M102 108v18m0 42v18M198 108v18m0 42v18";

export function Strip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Scene>
      <g stroke={INK} stroke-width="2.5">
        <rect x="2" y="120" width="296" height="78" rx="18" fill={CORAL.base} />
        <rect x="2" y="102" width="296" height="88" rx="16" fill={CREAM.base} />
        {[9, 102, 198].map((x, place) => (
          <rect
            key={x}
            x={x}
            y="109"
            width="94"
            height="75"
            rx="4"
            fill={`hsl(${roomOf(place + 1).hue} 80% 86%)`}
            stroke="none"
          />
        ))}
        <rect x="9" y="109" width="283" height="75" rx="5" fill="none" />
      </g>
      <path class="sos-scene-doors" d="M102 130v36M198 130v36" />
      <path d={WALLS} stroke={INK} stroke-width="10" />
      <path d={WALLS} stroke="#6a5cdb" stroke-width="5" />
      {children}
    </Scene>
  );
}

interface PutProps {
  x: number;
  y?: number;
  size?: number;
  children: ComponentChildren;
}

/** Centres a 100 by 100 drawing on a point, which is on the strip unless `y` is given. */
export function Put({ x, y = 149, size = 60, children }: PutProps): JSX.Element {
  return (
    <svg
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      viewBox="0 0 100 100"
      overflow="visible"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

export function Someone(
  props: { id: string; happy?: boolean } & Omit<PutProps, "children">,
): JSX.Element {
  return (
    <Put {...props}>
      <Alien id={props.id} expression={props.happy ? "happy" : "calm"} />
    </Put>
  );
}

export function Arrow({
  from,
  to,
  y = 112,
}: {
  from: number;
  to: number;
  y?: number;
}): JSX.Element {
  const d = `M${from} ${y}Q${(from + to) / 2} ${y - 34} ${to} ${y}m-14-1l14 1-3-14`;
  return (
    <g class="sos-scene-arrow">
      <path d={d} stroke={INK} stroke-width="10" />
      <path d={d} stroke="var(--mint)" stroke-width="5" />
    </g>
  );
}

export function No({ x, y = 84 }: { x: number; y?: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} stroke-linecap="round">
      <circle r="17" fill="#d8344f" stroke="white" stroke-width="3" />
      <path d="M-7-7L7 7M7-7L-7 7" stroke="white" stroke-width="5" />
    </g>
  );
}

export function Thrown({
  x,
  steps,
  hazard,
}: {
  x: number;
  steps: number;
  hazard?: "comet";
}): JSX.Element {
  return (
    <Put x={x} y={45} size={70}>
      <rect width="100" height="100" rx="20" fill="white" />
      <DieFace face={{ steps, hazard: hazard ?? null }} />
    </Put>
  );
}
