import type { JSX } from "preact";
import { Placed } from "../../kit/art/lid";
import { roomOf } from "./art/rooms";
import { type Geometry, OUTER } from "./geometry";
import { arcPath, sectorPath } from "./polar";
import "./rooms.css";

interface RoomsProps {
  geometry: Geometry;
  isDark(space: number): boolean;
}

/** The floors and the furniture. */
export function Rooms({ geometry: { spaces, scale }, isDark }: RoomsProps): JSX.Element {
  return (
    <>
      <defs>
        <FloorPattern name="tiles" d="M0 0h3v2.5H0ZM3 2.5h3V5H3Z" />
        <FloorPattern name="planks" d="M0 0h6v1.2H0ZM0 2.5h6v1.2H0Z" />
        <FloorPattern name="dots" d="M1.5 .6l.8.7-.8.7-.8-.7ZM4.5 3.1l.8.7-.8.7-.8-.7Z" />
      </defs>
      {spaces.map(({ number, path, centre }) => {
        const { hue, floor, dark, light, lines } = roomOf(number);
        return (
          <g key={number} class="sos-room" style={{ "--hue": hue }}>
            <path class="floor" d={path} />
            <path d={path} fill={`url(#sos-floor-${floor})`} />
            <Placed {...centre} size={11 * scale}>
              <path class="furniture dark" d={dark} />
              <path class="furniture light" d={light} />
              <path class="furniture" d={lines} />
            </Placed>
            <path class={`gloom ${isDark(number) ? "" : "lifted"}`} d={path} />
          </g>
        );
      })}
      <path class="sos-wall-shadow" d={sectorPath(OUTER - 1.4, OUTER, 0, 360)} />
      <path class="sos-outer-wall" d={arcPath(OUTER)} />
    </>
  );
}

function FloorPattern({ name, d }: { name: string; d: string }): JSX.Element {
  return (
    <pattern id={`sos-floor-${name}`} width="6" height="5" patternUnits="userSpaceOnUse">
      <path d={d} fill="white" opacity=".28" />
    </pattern>
  );
}
