import { useLayoutEffect, useRef } from "preact/hooks";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Animation only ever decorates a page that already shows the present, so it can be skipped. */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[],
  options: KeyframeAnimationOptions,
): void {
  if (!reducedMotion.matches && !document.hidden) element?.animate(keyframes, options);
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
