import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { FINGER_UNIT, wideShot } from "../../games/between-us/camera";
import { placed } from "../../games/between-us/geometry";
import { layOut, planFor } from "../../games/between-us/layout";
import { TrackMap } from "../../games/between-us/TrackMap";
import { PARTS } from "../../games/between-us/tracks";
import { type Size, useSize } from "../../kit/size";
import { useOneTabStop } from "../../kit/tab-stop";
import { type Part, SYMBOLS } from "./editing";
import { t } from "./words";

/** In pixels. Below it, the buttons of two neighbouring blocks would overlap. */
const LEAST_UNIT = 45;

interface EditableMapProps {
  track: Track;
  onTap(part: Part, place: number): void;
}

/** The whole track, with a button on each block. It grows taller sooner than shrink its blocks. */
export function EditableMap(props: EditableMapProps): JSX.Element {
  const usualRoom = useRef<HTMLDivElement>(null);
  const room = useSize(usualRoom);
  return (
    <div class="builder-board" dir="ltr">
      <div ref={usualRoom} class="builder-usual-room" />
      {room && <SizedMap {...props} room={room} />}
    </div>
  );
}

function SizedMap({ track, onTap, room }: EditableMapProps & { room: Size }): JSX.Element {
  const layout = useMemo(() => layOut(track, planFor(track, room, FINGER_UNIT)), [track, room]);
  const { bounds, trunk, branches } = layout;
  const wide = wideShot(bounds, room);
  const unit =
    wide.unit >= LEAST_UNIT ? wide.unit : Math.min(FINGER_UNIT, room.width / bounds.width);
  const points = { trunk: trunk.slice(1), left: branches.shwuuu, right: branches.gloop };
  const toolbar = { ...useOneTabStop(), "aria-label": t("builder.blocks") };
  return (
    <div class="track-room" style={{ height: `${bounds.height * unit}px` }} {...toolbar}>
      <TrackMap track={track} layout={layout} shot={{ ...wide, unit }}>
        {PARTS.flatMap((part) =>
          points[part].map((point, place) => (
            <button
              key={`${part} ${place}`}
              type="button"
              class="track-button"
              style={placed(point)}
              aria-label={t("builder.block", {
                part: t(`part.${part}`),
                number: place + 1,
                symbol: nameOf(track[part][place] ?? ""),
              })}
              onClick={() => onTap(part, place)}
            />
          )),
        )}
      </TrackMap>
    </div>
  );
}

function nameOf(symbol: string): string {
  return t(
    symbol === SYMBOLS.oops
      ? "block.oops"
      : symbol === SYMBOLS.sorry
        ? "block.sorry"
        : "block.plain",
  );
}
