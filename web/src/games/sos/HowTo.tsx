import type { JSX } from "preact";
import type { Panel } from "../shared/game";
import { CrewedSaucer } from "./art/crewed-saucer";
import { Plaster } from "./art/damage";
import { Footprint } from "./art/footprint";
import { BlackHole, Comet } from "./art/hazards";
import { StarLamp } from "./art/marks";
import { Arrow, No, Put, Scene, Someone, Strip, Thrown } from "./how-to-parts";
import { t } from "./words";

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
