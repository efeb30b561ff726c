import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SHRINK_STEPS = 20;

/** Gives the stylesheets the reader's default font size, which CSS cannot calculate with. */
export function followPreferredTextSize(): void {
  const probe = document.createElement("div");
  probe.className = "text-size-probe";
  document.body.append(probe);
  const measure = (): void =>
    document.documentElement.style.setProperty("--preferred-text", `${probe.offsetWidth}px`);
  measure();
  new ResizeObserver(measure).observe(probe);
}

/**
 * Lowers an element's `--enlargement` from 1 towards 0 until `text` fits in its least height. So
 * large print is as large as it can be without taking room from the board.
 */
export function useFittedText(box: RefObject<HTMLElement | null>, text: string): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const shrink = (): void => {
      const room = Math.ceil(Number.parseFloat(getComputedStyle(element).minHeight));
      const fitsAt = (enlargement: number): boolean => {
        element.style.setProperty("--enlargement", `${enlargement}`);
        return element.offsetHeight <= room;
      };
      // Each try lays the page out, so the two ends are tried first.
      if (fitsAt(1) || !fitsAt(0)) return;
      for (let steps = SHRINK_STEPS - 1; steps >= 0; steps--) {
        if (fitsAt(steps / SHRINK_STEPS)) return;
      }
    };
    shrink();
    if (document.fonts.status === "loading") document.fonts.ready.then(shrink);
    addEventListener("resize", shrink);
    return () => removeEventListener("resize", shrink);
  }, [text]);
}
