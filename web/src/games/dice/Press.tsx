import type { ComponentChildren, JSX } from "preact";

interface PressProps {
  class: string;
  label?: string;
  pressed?: boolean;
  /** The key that presses it too. */
  shortcut?: string;
  /** Takes the focus when that has nowhere else to be. */
  isRest?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/**
 * A button that acts as a finger comes down. Browsers make no click from a touch while another
 * finger is on the screen, and in a race there always is one.
 */
export function Press(props: PressProps): JSX.Element {
  return (
    <button
      type="button"
      class={`press ${props.class}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-keyshortcuts={props.shortcut}
      data-rest={props.isRest || undefined}
      onPointerDown={(event) => event.button === 0 && props.onPress()}
      onClick={(event) => isFromPointer(event) || props.onPress()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {props.children}
      {props.shortcut && (
        <span class="key" aria-hidden="true">
          {props.shortcut}
        </span>
      )}
    </button>
  );
}

/** A click with a count follows a `pointerdown`, even a screen reader's. A key's has no count. */
function isFromPointer(click: MouseEvent): boolean {
  return click.detail > 0;
}
