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
      {spaces.map(({ number, path, centre }) => {
        const { hue, dark, light, lines } = roomOf(number);
        return (
          <g key={number} class="sos-room" style={{ "--hue": hue }}>
            <path class="floor" d={path} />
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
