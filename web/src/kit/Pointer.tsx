import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leadFocusTo } from "./focus";
import { centre, nearestTo } from "./geometry";
import { TapMe } from "./TapMe";
import "./pointer.css";

interface PointerProps {
  selector: string;
  /** Of several matches, the one nearest to this is taken. Otherwise it is the first. */
  towards?: string;
  taps: boolean;
}

/** A ring that follows whatever matches `selector`. What is to be tapped gets a hand, and the focus. */
export function Pointer({ selector, towards, taps }: PointerProps): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    let led: Element | undefined;
    const follow = (): void => {
      const target = nearest(selector, towards);
      const box = target?.getBoundingClientRect();
      if (!ring.current) return;
      if (taps && target !== led) leadFocusTo(target);
      led = target;
      ring.current.hidden = !box;
      ring.current.style.borderRadius = target ? getComputedStyle(target).borderRadius : "";
      for (const side of ["left", "top", "width", "height"] as const) {
        ring.current.style[side] = `${box?.[side] ?? 0}px`;
      }
      request = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(request);
  }, [selector, towards, taps]);
  return (
    <div ref={ring} class={`pointer ${taps ? "taps" : ""}`} aria-hidden="true">
      {taps && <TapMe />}
    </div>
  );
}

function nearest(selector: string, towards: string | undefined): Element | undefined {
  const matches = [...document.querySelectorAll(selector)];
  const goal = towards && document.querySelector(towards);
  return goal ? nearestTo(centre(goal), matches) : matches[0];
}
