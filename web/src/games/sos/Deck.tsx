import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Geometry } from "./geometry";
import "./deck.css";

interface DeckProps {
  geometry: Geometry;
  /** The spaces and lines that glow. */
  targets: Set<string>;
  /** The lines that have a comet. */
  blocked: string[];
  /** Whether taps are for lines, as they are while a comet is held, or for spaces. */
  tapsLines: boolean;
  onTap(place: string): void;
}

/** The walls and doors. Places can be tapped anywhere; the keyboard has the buttons above them. */
export function Deck({ geometry, targets, blocked, tapsLines, onTap }: DeckProps): JSX.Element {
  const { spaces, lines } = geometry;
  const walls = useMemo(() => <Walls {...geometry} />, [geometry]);
  const tap = ({ target }: Event): void => {
    const place = (target as SVGElement).dataset.place;
    if (place) onTap(place);
  };
  return (
    <svg class="deck sos-layer" viewBox="0 0 100 100" aria-hidden="true" onClick={tap}>
      {spaces.map(({ number, path }) => (
        <path
          key={number}
          class={`deck-space ${targets.has(`${number}`) ? "glows" : ""}`}
          d={path}
          data-place={tapsLines ? undefined : number}
        />
      ))}
      <g class="deck-trim">
        {walls}
        {lines
          .filter(({ name }) => blocked.includes(name))
          .map(({ name, door }) => (
            <g key={name} class="deck-fire">
              <path d={door} />
              <path d={door} />
            </g>
          ))}
      </g>
      {tapsLines &&
        lines.map(({ name, path }) => (
          <path key={name} class="deck-reach" d={path} data-place={name} />
        ))}
    </svg>
  );
}

function Walls({ spaces, lines, walls }: Geometry): JSX.Element {
  const doors = lines.map(({ door }) => door).join("");
  return (
    <>
      <path class="deck-sills" d={doors} />
      <path class="deck-dots" d={doors} />
      <g class="deck-walls">
        <path class="foot" d={walls} />
        <path class="top" d={walls} />
      </g>
      {lines
        .filter(({ isTube }) => isTube)
        .map(({ name, path }) => (
          <path key={name} class="deck-tube" d={path} />
        ))}
      {spaces.map(({ number, label }) => (
        <text key={number} x={label.x} y={label.y}>
          {number}
        </text>
      ))}
    </>
  );
}
