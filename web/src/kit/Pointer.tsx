import hand from "prop:backhand-index-pointing-up";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Prop } from "./Icon";
import "./pointer.css";

/** A ring round whatever matches `selector`, with a hand if it is to be tapped. It follows it. */
export function Pointer({ selector, taps }: { selector: string; taps: boolean }): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    const follow = (): void => {
      const target = document.querySelector(selector);
      const box = target?.getBoundingClientRect();
      if (!ring.current) return;
      ring.current.hidden = !box;
      ring.current.style.borderRadius = target ? getComputedStyle(target).borderRadius : "";
      for (const side of ["left", "top", "width", "height"] as const) {
        ring.current.style[side] = `${box?.[side] ?? 0}px`;
      }
      request = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(request);
  }, [selector]);
  return (
    <div ref={ring} class={`pointer ${taps ? "taps" : ""}`} aria-hidden="true">
      {taps && <Prop src={hand} />}
    </div>
  );
}
