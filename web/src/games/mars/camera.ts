import { select } from "d3-selection";
import "d3-transition";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isStill } from "../../kit/motion";
import type { Spot } from "./sides";

/** The side of a tile in the map's own pixels, before it is zoomed. */
const TILE_PX = 100;
const ZOOM_LIMITS: [number, number] = [0.25, 4];
/** The camera never goes further out by itself, since a tile would be hard to tap. */
const FURTHEST_BY_ITSELF = 0.72;
const GLIDE_MS = 450;
const TAP_SLOP_PX = 8;

export interface Camera {
  zoomBy(factor: number): void;
  showAll(): void;
  /** Brings the explorer's surroundings back into view. */
  follow(): void;
}

/**
 * Pans and zooms `frame`, by its CSS variables --x, --y and --zoom. After each move it shows as
 * many of `spots` as it can, and always `focus` and its neighbours.
 */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  spots: Spot[],
  focus: Spot,
  seq: number,
): Camera {
  const latest = useRef({ spots, focus });
  latest.current = { spots, focus };
  const camera = useMemo(() => makeCamera(frame, latest), []);
  useLayoutEffect(camera.attach, []);
  useLayoutEffect(camera.follow, [seq]);
  return camera;
}

function makeCamera(
  frame: RefObject<HTMLElement | null>,
  latest: { current: { spots: Spot[]; focus: Spot } },
): Camera & { attach(): () => void } {
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent(ZOOM_LIMITS)
    .clickDistance(TAP_SLOP_PX);
  let hasBeenAimed = false;

  function glide(aim: (element: HTMLElement) => ZoomTransform, atOnce = false): void {
    const element = frame.current;
    if (!element) return;
    const still = select(element).interrupt();
    if (atOnce || !hasBeenAimed || isStill()) behaviour.transform(still, aim(element));
    else behaviour.transform(still.transition().duration(GLIDE_MS), aim(element));
    hasBeenAimed = true;
  }

  const following = (element: HTMLElement): ZoomTransform =>
    framing(element, latest.current.spots, FURTHEST_BY_ITSELF, latest.current.focus);

  return {
    attach() {
      const element = frame.current as HTMLElement;
      behaviour.on("zoom", ({ transform: { x, y, k } }: { transform: ZoomTransform }) => {
        element.style.setProperty("--x", `${x}px`);
        element.style.setProperty("--y", `${y}px`);
        element.style.setProperty("--zoom", String(k));
        element.classList.toggle("close-up", k >= 1);
        element.classList.toggle("far-off", k < 0.5);
      });
      // A double tap is a child's single tap.
      select(element).call(behaviour).on("dblclick.zoom", null);
      const resizing = new ResizeObserver(() => glide(following, true));
      resizing.observe(element);
      return () => resizing.disconnect();
    },
    follow: () => glide(following),
    showAll: () => glide((element) => framing(element, latest.current.spots, ZOOM_LIMITS[0])),
    zoomBy: (factor) =>
      glide((element) => {
        const now = zoomTransform(element);
        const [x, y] = now.invert([element.clientWidth / 2, element.clientHeight / 2]);
        return centredOn(element, x, y, clamp(now.k * factor, ...ZOOM_LIMITS));
      }),
  };
}

function framing(
  element: HTMLElement,
  spots: Spot[],
  furthest: number,
  focus?: Spot,
): ZoomTransform {
  const [width, height] = [element.clientWidth, element.clientHeight];
  const [across, down] = [extent(spots.map(({ x }) => x)), extent(spots.map(({ y }) => y))];
  const closest = Math.min(width, height) / (3.2 * TILE_PX);
  const scale = Math.max(furthest, Math.min(closest, width / across.span, height / down.span));
  const x = nearTo(across.middle, focus?.x, width / scale, across.span);
  const y = nearTo(down.middle, focus?.y, height / scale, down.span);
  return centredOn(element, x, y, scale);
}

function extent(cells: number[]): { middle: number; span: number } {
  const [low, high] = [Math.min(...cells), Math.max(...cells)];
  return { middle: ((low + high) / 2) * TILE_PX, span: (high - low + 1.2) * TILE_PX };
}

/** The middle of the map, or as near to it as keeps the cells round `focus` in sight. */
function nearTo(middle: number, focus: number | undefined, inSight: number, span: number): number {
  if (focus === undefined || inSight >= span - 1) return middle;
  const slack = Math.max(0, inSight / 2 - 1.55 * TILE_PX);
  return clamp(middle, focus * TILE_PX - slack, focus * TILE_PX + slack);
}

function centredOn(element: HTMLElement, x: number, y: number, scale: number): ZoomTransform {
  return zoomIdentity
    .translate(element.clientWidth / 2, element.clientHeight / 2)
    .scale(scale)
    .translate(-x, -y);
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
