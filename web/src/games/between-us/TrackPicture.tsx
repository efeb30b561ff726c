import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Placed } from "../../kit/art/lid";
import { ORIGIN, type Point } from "../shared/geometry";
import { curveAlong } from "./art/outline";
import { StartPad } from "./art/signs";
import { ART_SCALE, World } from "./art/world";
import { HOMES } from "./Character";
import { centreOf } from "./geometry";
import { layOut, planFor } from "./layout";
import { branchOf, SIDES } from "./sides";
import "./block.css";
import "./track-picture.css";

/** In units. A smaller track does not grow to fill it, so that it looks small. */
const LEAST_FRAME = { width: 15, height: 13 };
const SIGNS: Record<string, string> = { o: "oops", s: "sorry" };

/** A track's map in miniature, with a bead for each block. */
export function TrackPicture({ track }: { track: Track }): JSX.Element {
  return useMemo(() => <Miniature track={track} />, [track.trunk, track.left, track.right]);
}

function Miniature({ track }: { track: Track }): JSX.Element {
  const { trunk, branches, lands, bounds } = layOut(track, planFor(track, LEAST_FRAME));
  const width = Math.max(bounds.width, LEAST_FRAME.width);
  const height = Math.max(bounds.height, LEAST_FRAME.height);
  const centre = centreOf(bounds);
  const frame = [centre.x - width / 2, centre.y - height / 2, width, height];
  return (
    <svg class="track-picture" viewBox={frame.join(" ")} aria-hidden="true">
      {SIDES.map((side) => {
        const { x, y, width, height } = lands[side];
        return (
          <g key={side} transform={`translate(${x} ${y}) scale(${1 / ART_SCALE})`}>
            <World side={side} width={width * ART_SCALE} height={height * ART_SCALE} />
          </g>
        );
      })}
      {SIDES.map((side) => (
        <Beads
          key={side}
          part={side}
          points={[ORIGIN, ...branches[side]]}
          symbols={branchOf(side, track)}
        />
      ))}
      <Beads part="trunk" points={trunk} symbols={track.trunk} />
      <Placed {...(trunk[0] ?? ORIGIN)} size={1.7}>
        <StartPad />
      </Placed>
      {SIDES.map((side) => {
        const { x, y } = branches[side].at(-1) ?? ORIGIN;
        return (
          <Placed key={side} x={x} y={y - 1.2} size={2.6}>
            {HOMES[side]}
          </Placed>
        );
      })}
    </svg>
  );
}

/** The first of the `points` is where the road sets out from, and has no bead. */
function Beads(props: { part: string; points: Point[]; symbols: string }): JSX.Element {
  const { part, points, symbols } = props;
  return (
    <g class={`track-beads ${part}`}>
      <path d={curveAlong(points)} />
      {points.slice(1).map(({ x, y }, place) => (
        <circle key={place} class={SIGNS[symbols[place] ?? ""]} cx={x} cy={y} r="0.44" />
      ))}
    </g>
  );
}
