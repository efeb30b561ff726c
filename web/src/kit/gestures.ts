/** Calls `listener` on every tap or key press: browsers let sound start only during one. */
export function onEveryGesture(listener: () => void): void {
  for (const type of ["pointerup", "click", "keydown"]) {
    document.addEventListener(type, listener, { capture: true });
  }
}
