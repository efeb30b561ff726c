import type { JSX } from "preact";
import { Art } from "./Art";
import { type Animal, Astronaut } from "./art/avatars";
import { Robot } from "./art/robots";
import { Icon } from "./Icon";
import "./avatar.css";

export type { Animal };

interface AvatarProps {
  of: { avatar?: Animal | null; bot?: string | null };
  /** Gives the disc that seat's colour. */
  seat?: number;
}

export function Avatar({ of: { avatar, bot }, seat }: AvatarProps): JSX.Element {
  const robot = bot && (
    <Art>
      <Robot level={bot} />
    </Art>
  );
  return (
    <span class={`avatar ${avatar || bot ? "" : "empty"}`} data-seat={seat}>
      {avatar ? (
        <Art>
          <Astronaut animal={avatar} />
        </Art>
      ) : (
        robot || <Icon name="help" />
      )}
      {avatar && robot && <span class="avatar-stand-in">{robot}</span>}
    </span>
  );
}
