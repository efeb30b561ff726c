import type { JSX } from "preact";

export function Halo({
  x,
  y,
  r,
  color,
}: {
  x: number;
  y: number;
  r: number;
  color: string;
}): JSX.Element {
  return (
    <g fill={color} stroke="none" fill-opacity=".17">
      {[1, 0.78, 0.56].map((part) => (
        <circle key={part} cx={x} cy={y} r={r * part} />
      ))}
    </g>
  );
}
