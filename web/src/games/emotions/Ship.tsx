import type { JSX } from "preact";
import type { Player } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { Saucer } from "./art/route";
import "./ship.css";

interface ShipProps {
  pilot: Partial<Pick<Player, "avatar" | "bot">>;
  seat: number;
}

/** As large as `--ship` says. */
export function Ship({ pilot, seat }: ShipProps): JSX.Element {
  return (
    <span class="ship-token" data-seat={seat}>
      <Avatar of={pilot} seat={seat} />
      <Art>
        <Saucer />
      </Art>
    </span>
  );
}
