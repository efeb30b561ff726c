import type { ComponentChildren, JSX } from "preact";
import { playButton } from "../../kit/focus";
import { isDoubleTap } from "../../kit/gestures";

// A three-year-old's double tap is slow and wide, and a second answer would go into the notes.
const SLOW_DOUBLE_TAP_MS = 1000;
const WIDE_DOUBLE_TAP_PX = 60;

interface ChildButtonProps {
  /** What a screen reader calls it, and what is said as the scan reaches it. */
  name: string;
  /** Of `name`, if it may not be the page's. */
  language?: string;
  /** Whether `children` show that name already. */
  isNamed?: boolean;
  class: string;
  action?: string;
  /** Without this it is shown, but cannot be pressed. */
  onTap: (() => void) | undefined;
  children: ComponentChildren;
}

/** One of a child's choices. These are what one-switch scanning steps through. */
export function ChildButton({ name, onTap, ...props }: ChildButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={props.class}
      lang={props.language}
      aria-disabled={!onTap}
      data-action={onTap && props.action}
      data-scan={onTap && name}
      // What comes next may appear under the second half of a double tap.
      onClick={() => isDoubleTap(SLOW_DOUBLE_TAP_MS, WIDE_DOUBLE_TAP_PX) || onTap?.()}
      {...playButton(onTap ? 3 : null)}
    >
      {props.children}
      {!props.isNamed && <span class="unseen">{name}</span>}
    </button>
  );
}
