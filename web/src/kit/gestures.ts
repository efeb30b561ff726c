const ECHO_MS = 400;
const ECHO_PX = 24;

/** Calls `listener` on every tap or key press: browsers let sound start only during one. */
export function onEveryGesture(listener: () => void): void {
  for (const type of ["pointerup", "click", "keydown"]) {
    document.addEventListener(type, listener, { capture: true });
  }
}

let lastTap: MouseEvent | undefined;
let isSecondHalf = false;

addEventListener(
  "click",
  (tap) => {
    if (!tap.isTrusted) return;
    isSecondHalf =
      tap.detail > 0 &&
      lastTap !== undefined &&
      tap.timeStamp - lastTap.timeStamp < ECHO_MS &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < ECHO_PX;
    lastTap = tap;
  },
  { capture: true },
);

/** Whether the tap being handled is the second half of a double tap, which children often make. */
export function isEcho(): boolean {
  return isSecondHalf;
}

// A held key is one press. Otherwise Enter would follow the focus, and play turn after turn.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
