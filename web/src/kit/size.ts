import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width over its height, kept current. */
export function useAspect(element: RefObject<HTMLElement | null>): number {
  const [aspect, setAspect] = useState(1);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = (): void => setAspect(box.clientWidth / box.clientHeight || 1);
    const resizing = new ResizeObserver(measure);
    resizing.observe(box);
    measure();
    return () => resizing.disconnect();
  }, []);
  return aspect;
}
