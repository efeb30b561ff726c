import type { ComponentChildren, JSX } from "preact";
import type { Size } from "../../kit/size";
import { clamp, type Point } from "../shared/geometry";
import type { Shot } from "./camera";
import "./signpost.css";

/** From the room's edge to the signpost's centre, in pixels. */
const INSET = 34;
/** The top corners hold buttons. */
const CORNER = 86;

interface SignpostProps {
  to: Point;
  shot: Shot;
  room: Size;
  children: ComponentChildren;
}

/** While a point is out of sight, this stands at the edge of the room and points to it. */
export function Signpost({ to, shot, room, children }: SignpostProps): JSX.Element {
  const [x, y] = [(to.x - shot.centre.x) * shot.unit, (to.y - shot.centre.y) * shot.unit];
  const [across, down] = [room.width / 2, room.height / 2];
  const isInSight = Math.abs(x) < across && Math.abs(y) < down;
  const top = clamp(y, INSET - down, down - INSET);
  const reach = across - (top < CORNER - down ? CORNER : INSET);
  const left = clamp(x, -reach, reach);
  return (
    <span
      class="between-signpost"
      aria-hidden="true"
      style={{
        opacity: isInSight ? 0 : 1,
        translate: `${left}px ${top}px`,
        "--heading": `${Math.atan2(y - top, x - left)}rad`,
      }}
    >
      {children}
    </span>
  );
}
