import type { JSX } from "preact";
import type { Player } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { Inked } from "../../kit/art/shapes";
import { Hull } from "./art/saucer";
import "./ship.css";

interface ShipProps {
  pilot: Partial<Pick<Player, "avatar" | "bot">>;
  seat: number;
}

/** As large as `--ship` says. The pilot's avatar serves as its dome. */
export function Ship({ pilot, seat }: ShipProps): JSX.Element {
  return (
    <span class="ship-token" data-seat={seat}>
      <Avatar of={pilot} seat={seat} />
      <Art>
        <Inked>
          <g stroke-width="2.4">
            <Hull color="currentColor" />
          </g>
        </Inked>
      </Art>
    </span>
  );
}
