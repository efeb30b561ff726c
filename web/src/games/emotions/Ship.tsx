import type { JSX } from "preact";
import { Art } from "../../kit/Art";
import { Avatar } from "../../kit/Avatar";
import { Inked } from "../../kit/art/shapes";
import type { Member } from "../shared/teams";
import { Hull } from "./art/saucer";
import "./ship.css";

interface ShipProps {
  crew: Omit<Member, "name">[];
  seat: number;
}

/** As large as `--ship` says. Its crew's avatars serve as its dome. */
export function Ship({ crew, seat }: ShipProps): JSX.Element {
  return (
    <span class={`ship-token ${crew.length > 1 ? "team" : ""}`} data-seat={seat} dir="ltr">
      {crew.map((member, place) => (
        <Avatar key={place} of={member} seat={seat} />
      ))}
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
