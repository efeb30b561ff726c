import type { JSX } from "preact";
import { type Geometry, HUB, INNER, OUTER } from "./geometry";
import { spotAt } from "./polar";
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

const LAMPS = ["var(--sun)", "var(--mint)", "var(--sky)"];

/** The empty deck. Its places can be tapped anywhere; the keyboard has the buttons above it. */
export function Deck({ geometry, targets, blocked, tapsLines, onTap }: DeckProps): JSX.Element {
  const { spaces, lines, walls } = geometry;
  const edge = spaces.filter((space) => space.isEdge);
  const tap = ({ target }: Event): void => {
    const place = (target as SVGElement).dataset.place;
    if (place) onTap(place);
  };
  return (
    <svg class="deck" viewBox="0 0 100 100" aria-hidden="true" onClick={tap}>
      <circle class="deck-hull" cx="50" cy="50" r="49.6" />
      <circle class="deck-well" cx="50" cy="50" r={OUTER} />
      {spaces.map(({ number, isEdge, path }) => (
        <path
          key={number}
          class={`deck-space ${isEdge ? "edge" : "inner"} ${targets.has(`${number}`) ? "glows" : ""}`}
          d={path}
          data-place={tapsLines ? undefined : number}
        />
      ))}
      <g class="deck-trim">
        {spaces.map(({ number, centre }) => (
          <g key={number} transform={`translate(${centre.x} ${centre.y})`}>
            <circle class="deck-pad" r="5.6" />
            <circle class="deck-pad-ring" r="3.9" />
          </g>
        ))}
        <circle class="deck-shade" cx="50" cy="50" r={OUTER - 1.9} />
        <circle class="deck-shade" cx="50" cy="50" r={INNER - 1.9} />
        {spaces.map(({ number, isEdge, label }) => (
          <text key={number} class={isEdge ? "on-hull" : "on-floor"} x={label.x} y={label.y}>
            {number}
          </text>
        ))}
        {Array.from({ length: edge.length * 3 }, (_, lamp) => {
          const degrees = (360 * (Math.floor(lamp / 3) + ((lamp % 3) - 1) / 4.5)) / edge.length;
          const { x, y } = spotAt(48, degrees);
          return (
            <circle key={lamp} class="deck-lamp" cx={x} cy={y} r=".8" fill={LAMPS[lamp % 3]} />
          );
        })}
        {walls.map(({ path }) => (
          <path key={path} class="deck-wall" d={path} />
        ))}
        {lines.map(({ name, path, isTube }) => (
          <path key={name} class={isTube ? "deck-tube" : "deck-gutter"} d={path} />
        ))}
        {lines.map(({ name, path, red }) => (
          <path key={name} class={`deck-dots ${red ? "red" : ""}`} d={path} />
        ))}
        {lines
          .filter(({ name }) => blocked.includes(name))
          .map(({ name, path }) => (
            <g key={name} class="deck-fire">
              <path d={path} />
              <path d={path} />
            </g>
          ))}
        <circle class="deck-hub" cx="50" cy="50" r={HUB} />
        <text class="deck-call" x="50" y="50">
          SOS
        </text>
      </g>
      {tapsLines &&
        lines.map(({ name, path }) => (
          <path key={name} class="deck-reach" d={path} data-place={name} />
        ))}
    </svg>
  );
}
