import camera from "prop:camera-with-flash";
import type { JSX } from "preact";
import type { PhotoFinish } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Prop } from "../../kit/Icon";
import { ShortNames } from "../../kit/ShortNames";
import { decimal } from "../../kit/words";
import { t } from "./words";

/** Who won a close finish, and by how much. */
export function PhotoFinishNote({
  table,
  photo,
}: {
  table: Table<unknown>;
  photo: PhotoFinish;
}): JSX.Element {
  const winner = table.seats[photo.winner];
  const seconds = decimal(photo.margin_ms / 1000, photo.margin_ms < 100 ? 3 : 2);
  return (
    <span class="photo">
      <Prop src={camera} />
      {winner && <Avatar of={winner} seat={photo.winner} />}
      <span>
        <ShortNames
          text={t(photo.margin_ms > 0 ? "margin" : "dead_heat", {
            name: winner?.name ?? "",
            seconds,
          })}
          of={table.seats}
        />
      </span>
    </span>
  );
}
