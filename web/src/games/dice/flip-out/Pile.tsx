import type { JSX } from "preact";
import { SUN, VIOLET } from "../../../kit/art/palette";
import { star } from "../../../kit/art/pips";
import { Inked, oval, Patch } from "../../../kit/art/shapes";
import "./pile.css";

const FLAT_COIN = (
  <svg viewBox="0 0 100 46" aria-hidden="true">
    <Inked>
      <path d="M2 16v14a48 14 0 0 0 96 0V16Z" fill={SUN.shade} />
      <path d="M14 30v5M28 33v5M43 34v6M58 34v6M73 33v5M87 29v5" stroke-width="1.5" />
      <path d={oval(50, 16, 48, 14)} fill={SUN.base} />
      <Patch d={oval(50, 16, 38, 9.5)} fill={VIOLET.shade} />
      <g transform="translate(50 16) scale(1 .3)">
        <Patch d={star(0, 0, 24)} fill={VIOLET.light} />
      </g>
    </Inked>
  </svg>
);

/** Tokens that lie one on another, one em across and each `--thickness` higher. */
export function Pile({ count }: { count: number }): JSX.Element {
  return (
    <span class="coin-pile" style={{ "--count": count }}>
      {Array.from({ length: count }, (_, level) => (
        <span key={level} style={{ "--level": level, "--lean": Math.sin(level * 2.3) }}>
          {FLAT_COIN}
        </span>
      ))}
    </span>
  );
}
