import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { playButton } from "./focus";
import { animate, useChange } from "./motion";
import { useTouch } from "./touch";
import "./token.css";

/** A place on a square board, in percent of its width and height. */
export interface Spot {
  x: number;
  y: number;
}

interface TokenProps {
  at: Spot;
  /** In percent of the board's width. The touch target is never under 44 px, whatever this is. */
  size: number;
  label: string;
  /** Its claim on the keyboard's focus, or null when it cannot be used now. */
  rank: number | null;
  pressed?: boolean;
  /** Gives it that seat's colour. */
  seat?: number;
  class?: string;
  /** What it stands for, as an offer names it. */
  piece?: string;
  target?: string;
  onTap(): void;
  children?: ComponentChildren;
}

const HOP_MS = 420;
const SHORTEST_HOP = 9;

/** A button that stands on a board, and hops to wherever it is put. */
export function Token(props: TokenProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const { x, y } = props.at;
  useChange(`${x} ${y}`, (before) => {
    const [fromX = x, fromY = y] = before.split(" ").map(Number);
    const path = [
      { transform: `translate(${fromX - x}cqw, ${fromY - y}cqw)` },
      { transform: "none" },
    ];
    animate(button.current, path, { duration: HOP_MS, easing: "ease-in-out" });
    // A token that only makes room for another one slides.
    if (Math.hypot(x - fromX, y - fromY) < SHORTEST_HOP) return;
    const hop = [{ transform: "none" }, { transform: "translateY(-45%) scale(1.25)" }, {}];
    animate(button.current?.firstElementChild, hop, { duration: HOP_MS, easing: "ease-in-out" });
  });
  const touch = useTouch(props.onTap);
  return (
    <button
      ref={button}
      type="button"
      class={`token ${props.class ?? ""}`}
      style={{ left: `${x}%`, top: `${y}%`, "--size": `${props.size}cqw` }}
      aria-label={props.label}
      aria-pressed={props.pressed}
      data-seat={props.seat}
      data-piece={props.piece}
      data-target={props.target}
      {...touch}
      {...playButton(props.rank)}
    >
      <span class="token-body">{props.children}</span>
    </button>
  );
}
