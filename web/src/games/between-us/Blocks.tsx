import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { animate, useChange } from "../../kit/motion";
import { useAspect } from "../../kit/size";
import { GloopFlag, Oops, ShwuuuFlag, Sorry, StartPad } from "./art/signs";
import { type Layout, layOut, type Point, pathOf, type Side } from "./layout";
import "./blocks.css";

const FLIGHT_MS = 750;
const STAGGER_MS = 150;
const MOST_GIVEN = 5;
const GIVING_MS = FLIGHT_MS + (MOST_GIVEN - 1) * STAGGER_MS;

export const SIDES = ["shwuuu", "gloop"] as const;

export function placed({ x, y }: Point): { left: string; top: string } {
  return { left: `calc(${x} * var(--unit))`, top: `calc(${y} * var(--unit))` };
}

export function Sign({ symbol }: { symbol: string }): JSX.Element | null {
  const Drawn = symbol === "o" ? Oops : symbol === "s" ? Sorry : null;
  return (
    Drawn && (
      <Art>
        <Drawn />
      </Art>
    )
  );
}

interface BlocksProps {
  track: Track;
  /** If blocks have just been given: how long they wait before they fly. */
  waitMs?: number;
  /** What stands on the track. */
  children(layout: Layout): ComponentChildren;
}

/** A track, as large as fits its parent. */
export function Blocks({ track, waitMs, children }: BlocksProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const layout = layOut(track, useAspect(room));
  const { trunk, ring, width, height } = layout;
  // A block keeps its place in this chain whichever branch it is on, and so is the same element.
  const chain = [...track.left, ...[...track.right].reverse()];
  const split = track.left.length;
  const style = { "--across": width, "--down": height };
  return (
    <div ref={room} class="track-room">
      <div class="track-board" style={style}>
        <Links {...{ track, layout, waitMs }} />
        {trunk.map((point, position) => (
          <span
            key={position}
            class={`track-block ${position ? "trunk" : "start"}`}
            style={placed(point)}
          >
            {position ? (
              <Sign symbol={track.trunk[position - 1] ?? ""} />
            ) : (
              <Art>
                <StartPad />
              </Art>
            )}
          </span>
        ))}
        {chain.map((symbol, link) => (
          <BranchBlock
            key={link}
            side={link < split ? "shwuuu" : "gloop"}
            points={{ shwuuu: ring[link], gloop: ring.at(link - chain.length) }}
            fromTheEnd={link < split ? split - 1 - link : link - split}
            {...{ symbol, waitMs }}
          />
        ))}
        {SIDES.map((side) => (
          <Flag key={side} side={side} path={pathOf(side, track, layout)} waitMs={waitMs} />
        ))}
        {children(layout)}
      </div>
    </div>
  );
}

function Links(props: { track: Track; layout: Layout; waitMs: number | undefined }): JSX.Element {
  const { track, layout, waitMs } = props;
  return (
    <svg class="track-links" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      {SIDES.map((side) =>
        pathOf(side, track, layout).map((to, position, path) => {
          const from = path[position - 1];
          const part = position <= track.trunk.length ? "trunk" : side;
          if (!from || (part === "trunk" && side === "gloop")) return null;
          return <Link key={`${side} ${position}`} {...{ from, to, part, waitMs }} />;
        }),
      )}
    </svg>
  );
}

/** One that is new appears when its block has landed. */
function Link(props: {
  from: Point;
  to: Point;
  part: string;
  waitMs: number | undefined;
}): JSX.Element {
  const { from, to, waitMs } = props;
  const link = useRef<SVGPathElement>(null);
  useLayoutEffect(() => {
    if (waitMs === undefined) return;
    const timing = { delay: waitMs + GIVING_MS, duration: STAGGER_MS, fill: "backwards" } as const;
    animate(link.current, [{ opacity: 0 }, { opacity: 1 }], timing);
  }, []);
  return <path ref={link} class={props.part} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />;
}

interface BranchBlockProps {
  symbol: string;
  side: Side;
  /** Where it lies on each branch. */
  points: Record<Side, Point | undefined>;
  fromTheEnd: number;
  waitMs: number | undefined;
}

const NOWHERE = { x: 0, y: 0 };

function BranchBlock({ symbol, side, points, fromTheEnd, waitMs }: BranchBlockProps): JSX.Element {
  const block = useRef<HTMLSpanElement>(null);
  useChange(side, (before) => {
    if (waitMs === undefined) return;
    const stop = (on: Side): Keyframe => ({
      ...placed(points[on] ?? NOWHERE),
      backgroundColor: `var(--${on})`,
      borderRadius: `var(--${on}-shape)`,
      zIndex: 3,
    });
    // The block that lands deepest in its new branch is the first to leave.
    const delay = waitMs + STAGGER_MS * Math.max(0, MOST_GIVEN - 1 - fromTheEnd);
    const lifted = { scale: 1.5, rotate: "12deg", translate: "-50% -130%", zIndex: 3 };
    animate(block.current, [stop(before), lifted, stop(side)], {
      delay,
      duration: FLIGHT_MS,
      easing: "ease-in-out",
      fill: "backwards",
    });
  });
  return (
    <span ref={block} class={`track-block ${side}`} style={placed(points[side] ?? NOWHERE)}>
      <Sign symbol={symbol} />
    </span>
  );
}

function Flag({
  side,
  path,
  waitMs,
}: {
  side: Side;
  path: Point[];
  waitMs: number | undefined;
}): JSX.Element {
  const flag = useRef<HTMLSpanElement>(null);
  const goal = path.at(-1) ?? NOWHERE;
  const last = useRef(goal);
  useChange(path.length, () => {
    if (waitMs === undefined) return;
    const stops = [placed(last.current), { scale: 1.5 }, placed(goal)];
    animate(flag.current, stops, {
      delay: waitMs,
      duration: GIVING_MS,
      easing: "ease-in-out",
      fill: "backwards",
    });
  });
  useLayoutEffect(() => {
    last.current = goal;
  });
  return (
    <span ref={flag} class="track-flag" data-side={side} style={placed(goal)}>
      <Art>{side === "shwuuu" ? <ShwuuuFlag /> : <GloopFlag />}</Art>
    </span>
  );
}
