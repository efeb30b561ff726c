import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import "./confetti.css";

const SCRAPS = 56;
const COLOURS = ["--sun", "--coral", "--mint", "--sky", "--pink"];

export function Confetti(): JSX.Element {
  const scraps = useMemo(
    () =>
      Array.from({ length: SCRAPS }, (_, index) => ({
        left: `${Math.random() * 100}%`,
        background: `var(${COLOURS[index % COLOURS.length]})`,
        animationDelay: `${Math.random() * 1.6}s`,
        animationDuration: `${2.2 + Math.random() * 1.8}s`,
        "--drift": `${Math.random() * 10 - 5}rem`,
      })),
    [],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {scraps.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
