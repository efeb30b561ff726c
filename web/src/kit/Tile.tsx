import type { ComponentChildren, JSX } from "preact";
import { Icon, Prop } from "./Icon";
import "./tile.css";

interface TileProps {
  label: string;
  /** Makes it a switch. */
  on?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A big picture button, for a grid of `.tiles`. */
export function Tile({ label, on, onClick, children }: TileProps): JSX.Element {
  return (
    <button type="button" class="tile" aria-pressed={on} onClick={onClick}>
      {children}
      {label}
      {on !== undefined && (
        <span class="tile-state">
          <Icon name={on ? "check" : "close"} />
        </span>
      )}
    </button>
  );
}

interface SettingTileProps {
  label: string;
  picture: string;
  setting: { value: boolean };
}

export function SettingTile({ label, picture, setting }: SettingTileProps): JSX.Element {
  const toggle = (): void => {
    setting.value = !setting.value;
  };
  return (
    <Tile label={label} on={setting.value} onClick={toggle}>
      <Prop src={picture} />
    </Tile>
  );
}
