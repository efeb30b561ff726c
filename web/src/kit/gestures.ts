import { isVirtualClick } from "./clicks";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/** Calls `listener` on every tap or key press: browsers let sound start only during one. */
export function onEveryGesture(listener: () => void): void {
  for (const type of ["pointerup", "click", "keydown"]) {
    document.addEventListener(type, listener, { capture: true });
  }
}

let lastTap: MouseEvent | undefined;
let sinceLastTap = { ms: Number.POSITIVE_INFINITY, px: 0 };

addEventListener(
  "click",
  (tap) => {
    if (!tap.isTrusted) return;
    const before = isVirtualClick(tap) ? undefined : lastTap;
    sinceLastTap = {
      ms: before ? tap.timeStamp - before.timeStamp : Number.POSITIVE_INFINITY,
      px: before ? Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) : 0,
    };
    lastTap = tap;
  },
  { capture: true },
);

/** Whether the tap being handled is the second half of a double tap, which children often make. */
export function isDoubleTap(withinMs = DOUBLE_TAP_MS, withinPx = DOUBLE_TAP_PX): boolean {
  return sinceLastTap.ms < withinMs && sinceLastTap.px < withinPx;
}

// A held key is one press. Otherwise Enter would follow the focus, and play turn after turn.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
