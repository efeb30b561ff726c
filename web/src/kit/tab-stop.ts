import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/**
 * The attributes of an element with many buttons, so that Tab passes them in one press. The arrow
 * keys go through them in order, and Home and End to the first and last.
 */
export function useOneTabStop(): HTMLAttributes<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  const stop = useRef(0);
  const buttons = (): HTMLElement[] => [
    ...(ref.current?.querySelectorAll<HTMLElement>("button, input") ?? []),
  ];
  const stopAt = (place: number): HTMLElement | undefined => {
    const all = buttons();
    stop.current = Math.max(0, Math.min(place, all.length - 1));
    for (const button of all) button.tabIndex = button === all[stop.current] ? 0 : -1;
    return all[stop.current];
  };
  useLayoutEffect(() => void stopAt(stop.current));
  return {
    ref,
    role: "toolbar",
    onFocusIn: ({ target }) => stopAt(buttons().indexOf(target as HTMLElement)),
    onKeyDown: (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      stopAt(stop.current + step)?.focus();
    },
  };
}
