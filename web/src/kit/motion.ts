import { useLayoutEffect, useRef } from "preact/hooks";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill(): boolean {
  return reducedMotion.matches || document.hidden;
}

/** Animation only ever decorates a page that already shows the present, so it can be skipped. */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return isStill() ? undefined : element?.animate(keyframes, options);
}

/** A shake of the head, for something that cannot be done. */
export function shake(element: Element | null | undefined): void {
  const sways = [0, -12, 12, -8, 8, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  animate(element, sways, { duration: 450 });
}

/** Calls `react` before paint when `value` changes, but not when it first appears. */
export function useChange<T>(value: T, react: (before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(before);
  }, [value]);
}
