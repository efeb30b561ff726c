import type { JSX } from "preact";
import { BLUSH, INK, WHITE } from "./palette";
import { oval, Patch, type Point } from "./shapes";

interface EyeProps {
  x: number;
  y: number;
  r: number;
  /** Where the pupil points, from -1 to 1 on each axis. */
  look?: Point;
  iris?: string;
  laughing?: boolean;
}

/** The blink goes on a group with no transform, so CSS is free to set one. */
export function Eye({ x, y, r, look = [0, 0], iris, laughing }: EyeProps): JSX.Element {
  if (laughing) return <LaughingEye x={x} y={y} r={r} />;
  const px = x + look[0] * r * 0.24;
  const py = y + look[1] * r * 0.24;
  return (
    <g class="eye">
      <circle cx={x} cy={y} r={r} fill={WHITE} stroke-width={r > 11 ? 2.5 : 2} />
      {iris && <Patch d={oval(px, py, r * 0.7)} fill={iris} />}
      <Pupil x={px} y={py} r={r * (iris ? 0.5 : 0.66)} />
    </g>
  );
}

function LaughingEye({ x, y, r }: EyeProps): JSX.Element {
  return (
    <path
      d={`M${x - r * 0.75} ${y + r * 0.3}q${r * 0.75} ${-r * 1.35} ${r * 1.5} 0`}
      stroke-width={2.4 + r / 7}
    />
  );
}

/** An all-dark eye, like a soft toy's. */
export function ButtonEye({ x, y, r }: EyeProps): JSX.Element {
  return (
    <g class="eye">
      <Pupil x={x} y={y} r={r} />
    </g>
  );
}

function Pupil({ x, y, r }: EyeProps): JSX.Element {
  return (
    <g stroke="none">
      <circle cx={x} cy={y} r={r} fill={INK} />
      <circle cx={x - r * 0.32} cy={y - r * 0.36} r={r * 0.37} fill={WHITE} />
      <circle cx={x + r * 0.38} cy={y + r * 0.38} r={r * 0.16} fill={WHITE} />
    </g>
  );
}

interface MouthProps {
  x?: number;
  y: number;
  width: number;
  open?: boolean;
}

export function Smile({ x = 50, y, width: w, open }: MouthProps): JSX.Element {
  if (!open) return <path d={`M${x - w / 2} ${y}q${w / 2} ${w / 2} ${w} 0`} />;
  const lips = "M-10 0Q0 1.5 10 0C10 9 5.5 13 0 13S-10 9-10 0Z";
  return (
    <g transform={`translate(${x} ${y}) scale(${w / 20})`}>
      <path d={lips} fill={INK} stroke-width={50 / w} />
      <Patch d="M-6 9.5C-4 5.5 4 5.5 6 9.5C3 12.8-3 12.8-6 9.5Z" fill={BLUSH} />
    </g>
  );
}

interface CheeksProps {
  y: number;
  /** From the middle of the face to each cheek. */
  spread: number;
  r?: number;
  fill?: string;
}

export function Cheeks({ y, spread, r = 5, fill = BLUSH }: CheeksProps): JSX.Element {
  return (
    <Patch d={oval(50 - spread, y, r, r * 0.7) + oval(50 + spread, y, r, r * 0.7)} fill={fill} />
  );
}
