import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { ORIGIN, type Point } from "../shared/geometry";
import { curveAlong } from "./art/outline";
import { StartPad } from "./art/signs";
import { ART_SCALE, World } from "./art/world";
import { Block } from "./Block";
import { Home } from "./Character";
import type { Shot } from "./camera";
import { type Box, placed } from "./geometry";
import type { Layout } from "./layout";
import { branchOf, bySide, SIDES, type Side } from "./sides";
import "./track-map.css";

interface TrackMapProps {
  track: Track;
  layout: Layout;
  shot: Shot;
  /** The pixels to a unit at which it is drawn. A shot at any other scales that drawing. */
  unit?: number;
  home?(side: Side): JSX.Element;
  /** What stands on the track. */
  children?: ComponentChildren;
}

/** The two worlds and the track, seen from the middle of its parent. */
export function TrackMap(props: TrackMapProps): JSX.Element {
  const { track, layout, shot, unit = shot.unit, home = (side) => <Home side={side} /> } = props;
  const { x, y } = shot.centre;
  const transform = `scale(${shot.unit / unit}) translate(${-x * unit}px, ${-y * unit}px)`;
  return (
    <div class="track-map" style={{ fontSize: `${unit}px`, transform }}>
      {SIDES.map((side) => (
        <Land key={side} side={side} box={layout.lands[side]} />
      ))}
      {useMemo(
        () => (
          <Way track={track} layout={layout} />
        ),
        [layout],
      )}
      {SIDES.map((side) => (
        <span
          key={side}
          class="track-goal"
          data-side={side}
          style={placed(layout.branches[side].at(-1) ?? ORIGIN)}
        >
          {home(side)}
        </span>
      ))}
      {props.children}
    </div>
  );
}

function styleOf({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` };
}

export function Land({ side, box }: { side: Side; box: Box }): JSX.Element {
  const [width, height] = [box.width * ART_SCALE, box.height * ART_SCALE];
  return useMemo(
    () => (
      <svg
        class="track-land"
        viewBox={`0 0 ${width} ${height}`}
        style={styleOf(box)}
        aria-hidden="true"
      >
        <World {...{ side, width, height }} />
      </svg>
    ),
    [side, box.x, box.y, width, height],
  );
}

export function Start({ at }: { at: Point }): JSX.Element {
  return (
    <span class="track-start" style={placed(at)}>
      <Art>
        <StartPad />
      </Art>
    </span>
  );
}

function Way({ track, layout }: { track: Track; layout: Layout }): JSX.Element {
  const { trunk, branches, bounds } = layout;
  const roads = Object.entries({
    ...bySide((side) => curveAlong([ORIGIN, ...branches[side]])),
    trunk: curveAlong(trunk),
  });
  const total = track.left.length + track.right.length;
  return (
    <>
      <svg
        class="track-roads"
        viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
        style={styleOf(bounds)}
        aria-hidden="true"
      >
        <path class="verge" d={roads.map(([, road]) => road).join("")} />
        {roads.map(([part, road]) => (
          <path key={part} class={part} d={road} />
        ))}
      </svg>
      <Start at={trunk[0] ?? ORIGIN} />
      {trunk.slice(1).map((at, place) => (
        <Block
          key={place}
          part="trunk"
          symbol={track.trunk[place]}
          at={at}
          next={trunk[place + 2] ?? { x: 0, y: -1 }}
        />
      ))}
      {SIDES.flatMap((side) =>
        branches[side].map((at, place) => (
          <Block
            // Counted round from the left branch's first, a block keeps its key when it is given.
            key={`${side === "shwuuu" ? place : total - 1 - place} of ${total}`}
            part={side}
            symbol={branchOf(side, track)[place]}
            at={at}
            next={branches[side][place + 1]}
          />
        )),
      )}
    </>
  );
}
