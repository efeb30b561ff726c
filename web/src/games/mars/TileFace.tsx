import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MarsTile } from "../../client/generated/wire";
import { Inked, oval, Patch } from "../../kit/art/shapes";
import { animate, useChange } from "../../kit/motion";
import { placeOf } from "./pictures";
import { quarterTurns, SIDES } from "./sides";
import "./tile-face.css";

type End = MarsTile["paths"][string];

const PEBBLES = [oval(14, 86, 4, 2.5), oval(24, 91, 2.2, 1.5), oval(87, 13, 3.4, 2.2)].join("");
const GLINTS = [oval(12, 16, 2), oval(22, 10, 1.3), oval(88, 84, 2.2), oval(80, 91, 1.3)].join("");

/** A tile in a 100 by 100 box. Its paths turn, while its landmark stays upright. */
export function TileFace({ tile }: { tile: Pick<MarsTile, "picture" | "paths"> }): JSX.Element {
  const { ground, Landmark } = placeOf(tile.picture);
  const trails = useRef<SVGGElement>(null);
  const letters = Object.keys(tile.paths).join("");
  useChange(letters, (before) => {
    const turn = [{ rotate: `${-90 * quarterTurns(before, letters)}deg` }, { rotate: "0deg" }];
    animate(trails.current, turn, { duration: 250, easing: "ease-out" });
  });
  return (
    <svg class="mars-tile-face" viewBox="0 0 100 100" aria-hidden="true">
      <Inked>
        <rect x="3" y="3" width="94" height="94" rx="11" fill={ground.base} stroke-width="2" />
        <Patch d={PEBBLES} fill={ground.shade} />
        <Patch d={GLINTS} fill={ground.light} />
      </Inked>
      <g ref={trails} class="mars-trails">
        {SIDES.map(({ letter }, place) => {
          const end = tile.paths[letter];
          return end && <Trail key={letter} end={end} degrees={90 * place} />;
        })}
        <circle cx="50" cy="50" r="17" />
      </g>
      <g transform="translate(23 21) scale(.54)">
        <Landmark />
      </g>
    </svg>
  );
}

/** A joined trail bridges the gap, an open one fades into the dust, and a blocked one is barred. */
function Trail({ end, degrees }: { end: End; degrees: number }): JSX.Element {
  const top = { joined: -1, open: 2, blocked: 12 }[end];
  return (
    <g transform={`rotate(${degrees} 50 50)`} data-end={end}>
      <path d={`M39 50V${top}H61V50Z`} />
      {end === "open" && <path d="M41-5h18v4H41ZM44.5-11h11v3.5h-11Z" opacity=".55" />}
      {end === "blocked" && (
        <Inked>
          <path d="M33 6h34v9H33Z" fill="#fff" stroke="none" />
          <path d="M35 15l5-9h6l-5 9ZM47 15l5-9h6l-5 9ZM59 15l5-9h3v5l-2 4Z" class="mars-bar" />
          <rect x="33" y="6" width="34" height="9" rx="2" stroke-width="2" />
        </Inked>
      )}
    </g>
  );
}
