import { select } from "d3-selection";
import { type D3ZoomEvent, zoom as zoomGestures, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../../kit/size";
import type { Spot } from "../sides";
import { closestFor, FURTHEST, framing, type Zoom } from "./framing";

const TAP_SLOP_PX = 8;
/** From this scale on, the names of places are large enough to read. */
const CLOSE_UP = 1.25;

export interface Camera {
  zoomBy(factor: number): void;
  showAll(): void;
}

interface Subject {
  tiles: Spot[];
  focus: Spot;
}

/**
 * Pans and zooms the only child of `frame`. After each move it follows the focus, at the zoom
 * that the player last chose.
 */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  subject: Subject,
  seq: number,
): Camera {
  const latest = useRef(subject);
  latest.current = subject;
  const camera = useMemo(() => makeCamera(frame, latest), []);
  useLayoutEffect(camera.attach, []);
  useLayoutEffect(camera.follow, [seq]);
  return camera;
}

function makeCamera(
  frame: RefObject<HTMLElement | null>,
  latest: { current: Subject },
): Camera & { attach(): () => void; follow(): void } {
  const gestures = zoomGestures<HTMLElement, unknown>().clickDistance(TAP_SLOP_PX);
  let size: Size = { width: 0, height: 0 };
  let zoom: Zoom = "auto";
  let scale = 1;
  let glides = false;

  function aim(wanted: Zoom, isGliding = true): void {
    if (!frame.current || size.width === 0) return;
    [zoom, glides] = [wanted, isGliding];
    const to = framing(size, latest.current.tiles, latest.current.focus, zoom);
    const centred = zoomIdentity.translate(size.width / 2, size.height / 2);
    gestures.transform(select(frame.current), centred.scale(to.scale).translate(-to.x, -to.y));
  }

  function show({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    const world = frame.current?.firstElementChild as HTMLElement;
    if (sourceEvent && k !== scale) zoom = k;
    scale = k;
    // A CSS transition glides without any work on the main thread.
    world.classList.toggle("gliding", glides && !sourceEvent);
    world.classList.toggle("close-up", k >= CLOSE_UP);
    world.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    world.style.setProperty("--zoom", String(k));
  }

  return {
    attach() {
      const element = frame.current as HTMLElement;
      // A double tap is a child's single tap.
      select(element).call(gestures.on("zoom", show)).on("dblclick.zoom", null);
      const resizing = new ResizeObserver(() => {
        size = { width: element.clientWidth, height: element.clientHeight };
        gestures.scaleExtent([FURTHEST, closestFor(size)]).extent([
          [0, 0],
          [size.width, size.height],
        ]);
        aim(zoom, false);
      });
      resizing.observe(element);
      return () => resizing.disconnect();
    },
    follow: () => aim(zoom),
    showAll: () => aim("whole"),
    zoomBy: (factor) => aim(scale * factor),
  };
}
