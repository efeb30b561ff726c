import type { ComponentChildren, JSX } from "preact";

/** Frames a drawing that was made for a 100 by 100 box. */
export function Art(props: { children: ComponentChildren; class?: string }): JSX.Element {
  return (
    <svg class={`art ${props.class ?? ""}`} viewBox="0 0 100 100" aria-hidden="true">
      {props.children}
    </svg>
  );
}
