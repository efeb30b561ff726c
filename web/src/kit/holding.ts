import type { DOMAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { isVirtualClick } from "./clicks";
import { notify } from "./Notices";
import { t } from "./words";

/** The ring in button.css fills in this time. */
const HOLD_MS = 900;
const KEYS = ["Enter", " "];

type Handlers = DOMAttributes<HTMLButtonElement> & {
  "data-hold"?: string;
  "aria-description"?: string;
};

/**
 * A button's handlers for `onPress`. When `mustHold`, it takes a long press, which a small child
 * does not make by chance. It acts on release, so that the finger lands on nothing that it opens.
 */
export function usePress(onPress: () => void, mustHold: boolean): Handlers {
  const pressedAtMs = useRef<number | null>(null);
  const reminder = useRef<number | undefined>(undefined);
  const [isHeld, setHeld] = useState(false);
  if (!mustHold) return { onClick: onPress };

  const letGo = (): void => {
    pressedAtMs.current = null;
    setHeld(false);
  };
  const press = (event: Event): void => {
    pressedAtMs.current ??= event.timeStamp;
    setHeld(true);
  };
  const release = (event: Event): void => {
    const since = pressedAtMs.current;
    letGo();
    if (since === null) return;
    if (event.timeStamp - since >= HOLD_MS) onPress();
    // Chromium sends a short press just ahead of a screen reader's click, which calls this off.
    else reminder.current = setTimeout(() => notify(t("hold")));
  };
  const onKey = (then: (event: Event) => void) => (event: KeyboardEvent) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    then(event);
  };
  return {
    "data-hold": isHeld ? "held" : "",
    "aria-description": t("hold"),
    onPointerDown: press,
    onPointerUp: release,
    onPointerLeave: letGo,
    onPointerCancel: letGo,
    onKeyDown: onKey(press),
    onKeyUp: onKey(release),
    onContextMenu: (event) => event.preventDefault(),
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    // A screen reader's click has no press to time, and no small child makes one.
    onClick: (event) => {
      if (!isVirtualClick(event)) return;
      clearTimeout(reminder.current);
      onPress();
    },
  };
}
