import type { ComponentChildren, JSX } from "preact";
import { usePress } from "./holding";
import { Icon, type IconName } from "./Icon";
import "./button.css";

interface ButtonProps {
  onClick?: () => void;
  icon?: IconName;
  tone?: "sun" | "plain" | "danger";
  big?: boolean;
  /** It still takes the focus, which a keyboard would otherwise lose by pressing it. */
  disabled?: boolean;
  autofocus?: boolean;
  /** Takes a long press. */
  guarded?: boolean;
  type?: "button" | "submit";
  children: ComponentChildren;
}

const DISABLED = { "aria-disabled": true, onClick: (click: Event) => click.preventDefault() };

export function Button(props: ButtonProps): JSX.Element {
  const { icon, tone, big, guarded, disabled, onClick, children, ...rest } = props;
  const press = usePress(() => onClick?.(), guarded ?? false);
  return (
    <button
      type="button"
      class={`button ${tone ?? "plain"} ${big ? "big" : ""}`}
      {...(disabled ? DISABLED : press)}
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
  autofocus?: boolean;
  /** Takes a long press. */
  guarded?: boolean;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, label, onClick, lit, autofocus, guarded } = props;
  const press = usePress(onClick, guarded ?? false);
  return (
    <button
      type="button"
      class={`button round ${lit ? "sun" : "plain"}`}
      aria-label={label}
      title={label}
      autofocus={autofocus}
      {...press}
    >
      <Icon name={icon} />
    </button>
  );
}
