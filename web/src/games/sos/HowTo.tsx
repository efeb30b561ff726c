import type { ComponentChildren, JSX } from "preact";
import { CORAL, CREAM, INK } from "../../kit/art/palette";
import type { Panel } from "../shared/game";
import { Alien } from "./art/aliens";
import { CrewedSaucer } from "./art/crewed-saucer";
import { Plaster } from "./art/damage";
import { Footprint } from "./art/footprint";
import { BlackHole, Comet } from "./art/hazards";
import { StarLamp } from "./art/marks";
import { roomOf } from "./art/rooms";
import { DieFace } from "./DieFace";
import { t } from "./words";
import "./how-to.css";

// Each picture is 300 by 200: a thing to notice above, and a strip of three rooms below.

function Scene({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="sos-scene" viewBox="0 0 300 200" aria-hidden="true" data-seat="0">
      {children}
    </svg>
  );
}

const WALLS = "M102 108v18m0 42v18M198 108v18m0 42v18";

function Strip({ children }: { children: ComponentChildren }): JSX.Element {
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
function Put({ x, y = 149, size = 60, children }: PutProps): JSX.Element {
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

function Someone(props: { id: string; happy?: boolean } & Omit<PutProps, "children">): JSX.Element {
  return (
    <Put {...props}>
      <Alien id={props.id} expression={props.happy ? "happy" : "calm"} />
    </Put>
  );
}

function Arrow({ from, to, y = 112 }: { from: number; to: number; y?: number }): JSX.Element {
  const d = `M${from} ${y}Q${(from + to) / 2} ${y - 34} ${to} ${y}m-14-1l14 1-3-14`;
  return (
    <g class="sos-scene-arrow">
      <path d={d} stroke={INK} stroke-width="10" />
      <path d={d} stroke="var(--mint)" stroke-width="5" />
    </g>
  );
}

function No({ x, y = 84 }: { x: number; y?: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} stroke-linecap="round">
      <circle r="17" fill="#d8344f" stroke="white" stroke-width="3" />
      <path d="M-7-7L7 7M7-7L-7 7" stroke="white" stroke-width="5" />
    </g>
  );
}

function Thrown({ x, steps, hazard }: { x: number; steps: number; hazard?: "comet" }): JSX.Element {
  return (
    <Put x={x} y={45} size={70}>
      <rect width="100" height="100" rx="20" fill="white" />
      <DieFace face={{ steps, hazard: hazard ?? null }} />
    </Put>
  );
}

function Meeting(): JSX.Element {
  return (
    <Strip>
      <rect x="30" y="10" width="140" height="78" rx="12" fill="var(--cream)" />
      <Someone id="A" x={66} y={49} />
      <Someone id="B" x={134} y={49} />
      <path d="M184 43h24M184 56h24" stroke="white" stroke-width="6" stroke-linecap="round" />
      <Put x={248} y={48}>
        <StarLamp isLit />
      </Put>
      <Someone id="A" x={131} size={46} happy />
      <Someone id="B" x={170} size={46} happy />
    </Strip>
  );
}

function Stepping(): JSX.Element {
  return (
    <Strip>
      <Thrown x={150} steps={2} />
      <Someone id="C" x={55} />
      {[150, 245].map((x) => (
        <Put key={x} x={x} size={36}>
          <Footprint />
        </Put>
      ))}
      <Arrow from={68} to={136} />
      <Arrow from={164} to={232} />
    </Strip>
  );
}

function Blocked(): JSX.Element {
  return (
    <Strip>
      <Put x={102} size={52}>
        <Comet />
      </Put>
      <Someone id="F" x={150} size={54} />
      <Put x={245} size={66}>
        <BlackHole />
      </Put>
      <No x={102} />
      <No x={245} />
    </Strip>
  );
}

function Clearing(): JSX.Element {
  return (
    <Strip>
      <Thrown x={55} steps={1} hazard="comet" />
      <Someone id="E" x={55} happy />
      <Someone id="G" x={148} size={54} happy />
      <g opacity=".3">
        <Put x={102} size={44}>
          <Comet />
        </Put>
      </g>
      <Put x={199} size={52}>
        <Comet />
      </Put>
      <Arrow from={106} to={192} />
    </Strip>
  );
}

function Winning(): JSX.Element {
  return (
    <Scene>
      <Put x={150} y={124} size={164}>
        <CrewedSaucer isWhole />
      </Put>
      {[0, 1, 2, 3, 4].map((place) => {
        const rise = Math.sin((place * Math.PI) / 4);
        return (
          <g key={place}>
            <Put x={40 + place * 55} y={66 - 42 * rise} size={46}>
              <StarLamp isLit />
            </Put>
            <Put x={92 + place * 29} y={136 + 10 * rise} size={24}>
              <Plaster />
            </Put>
          </g>
        );
      })}
    </Scene>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: Meeting, text: t("how.card") },
    { picture: Stepping, text: t("how.steps") },
    { picture: Blocked, text: t("how.blocked") },
    { picture: Clearing, text: t("how.hazards") },
    { picture: Winning, text: t("how.win") },
  ];
}
