import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { MarsTile } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { animate, useChange } from "../../../kit/motion";
import { Terrain, Trails } from "../art/land/tile";
import { placeOf } from "../pictures";
import { quarterTurns } from "../sides";
import "./tile-face.css";

type Face = Pick<MarsTile, "picture" | "paths" | "ship">;

/** A tile's paths turn, while its landmark stays upright beside them. */
export function TileFace({ tile: { picture, paths, ship } }: { tile: Face }): JSX.Element {
  const trails = useRef<HTMLSpanElement>(null);
  const letters = Object.keys(paths).join("");
  useChange(letters, (before) => {
    const turn = [{ rotate: `${-90 * quarterTurns(before, letters)}deg` }, { rotate: "0deg" }];
    animate(trails.current, turn, { duration: 250, easing: "ease-out" });
  });
  // Every update brings new objects for the same tiles, of which there may be a hundred.
  return useMemo(() => {
    const { ground, Landmark } = placeOf(picture);
    return (
      <span class={`mars-tile-face ${ship ? "ship" : ""}`}>
        <Art>
          <Terrain tone={ground} />
        </Art>
        <span ref={trails}>
          <Art>
            <Trails paths={paths} />
          </Art>
        </span>
        <Art class="mars-landmark">
          <Landmark />
        </Art>
      </span>
    );
  }, [picture, ship, JSON.stringify(paths)]);
}
