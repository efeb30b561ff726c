import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { animate, useChange } from "./motion";
import "./card.css";

interface CardProps {
  /** The card flips over whenever this changes. */
  identity: string;
  label: string;
  class?: string;
  children: ComponentChildren;
}

export function Card(props: CardProps): JSX.Element {
  const card = useRef<HTMLSpanElement>(null);
  useChange(props.identity, () =>
    animate(
      card.current,
      [{ transform: "perspective(30rem) rotateY(180deg)" }, { transform: "perspective(30rem)" }],
      { duration: 450, easing: "ease-out" },
    ),
  );
  return (
    <span ref={card} class={`card ${props.class ?? ""}`} role="img" aria-label={props.label}>
      <span class="card-front">{props.children}</span>
      <span class="card-back" />
    </span>
  );
}
