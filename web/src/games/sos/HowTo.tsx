import trophy from "prop:trophy";
import type { ComponentChildren, JSX } from "preact";
import { INK } from "../../kit/art/palette";
import { Star } from "../../kit/Stars";
import type { Panel } from "../shared/game";
import { Alien } from "./art/aliens";
import { Footprint } from "./art/footprint";
import { BlackHole, Comet } from "./art/hazards";
import { DieFace } from "./DieFace";
import { t } from "./words";
import "./how-to.css";

// Each picture is 300 by 200: a thing to notice above, and a strip of three spaces below.

function Scene({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="sos-scene" viewBox="0 0 300 200" aria-hidden="true">
      <rect
        x="6"
        y="104"
        width="288"
        height="90"
        rx="14"
        fill={INK}
        stroke="#d8344f"
        stroke-width="4"
      />
      {[13, 108, 203].map((x) => (
        <rect key={x} x={x} y="111" width="84" height="76" rx="9" fill="#d5d6fb" />
      ))}
      <path class="sos-scene-dots" d="M102.5 116v68M197.5 116v68" />
      {children}
    </svg>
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
      <Alien id={props.id} mood={props.happy ? "happy" : "calm"} />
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
    <Scene>
      <rect x="30" y="10" width="140" height="78" rx="12" fill="var(--cream)" />
      <Someone id="A" x={66} y={49} />
      <Someone id="B" x={134} y={49} />
      <path d="M184 43h24M184 56h24" stroke="white" stroke-width="6" stroke-linecap="round" />
      <Put x={248} y={48}>
        <Star />
      </Put>
      <Someone id="A" x={131} size={46} happy />
      <Someone id="B" x={170} size={46} happy />
    </Scene>
  );
}

function Stepping(): JSX.Element {
  return (
    <Scene>
      <Thrown x={150} steps={2} />
      <Someone id="C" x={55} />
      {[150, 245].map((x) => (
        <Put key={x} x={x} size={36}>
          <Footprint />
        </Put>
      ))}
      <Arrow from={68} to={136} />
      <Arrow from={164} to={232} />
    </Scene>
  );
}

function Blocked(): JSX.Element {
  return (
    <Scene>
      <Put x={102} size={52}>
        <Comet />
      </Put>
      <Someone id="F" x={150} size={54} />
      <Put x={245} size={66}>
        <BlackHole />
      </Put>
      <No x={102} />
      <No x={245} />
    </Scene>
  );
}

function Clearing(): JSX.Element {
  return (
    <Scene>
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
    </Scene>
  );
}

function Winning(): JSX.Element {
  return (
    <Scene>
      {[0, 1, 2, 3, 4].map((place) => (
        <Put
          key={place}
          x={46 + place * 52}
          y={62 - 22 * Math.sin((place * Math.PI) / 4)}
          size={50}
        >
          <Star />
        </Put>
      ))}
      <Someone id="D" x={55} happy />
      <image href={trophy} x="116" y="115" width="68" height="68" />
      <Someone id="B" x={245} happy />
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
