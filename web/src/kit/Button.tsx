import type { ComponentChildren, JSX } from "preact";
import { usePress } from "./holding";
import { Icon, type IconName } from "./Icon";
import "./button.css";

interface ButtonProps {
  onClick?: () => void;
  icon?: IconName;
  tone?: "sun" | "plain" | "danger";
  big?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  /** Takes a long press. */
  guarded?: boolean;
  type?: "button" | "submit";
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, tone, big, guarded, onClick, children, ...rest } = props;
  const press = usePress(() => onClick?.(), guarded ?? false);
  return (
    <button
      type="button"
      class={`button ${tone ?? "plain"} ${big ? "big" : ""}`}
      {...press}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  lit?: boolean;
  /** Takes a long press. */
  guarded?: boolean;
}

export function IconButton({ icon, label, onClick, lit, guarded }: IconButtonProps): JSX.Element {
  const press = usePress(onClick, guarded ?? false);
  return (
    <button
      type="button"
      class={`button round ${lit ? "sun" : "plain"}`}
      aria-label={label}
      title={label}
      {...press}
    >
      <Icon name={icon} />
    </button>
  );
}
