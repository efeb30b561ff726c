import type { ComponentChildren, JSX } from "preact";
import { CREAM, INK, SKY, STEEL, SUN, WHITE } from "../../../kit/art/palette";
import { oval, Patch, Streak } from "../../../kit/art/shapes";

const HULL = "M25 61Q50 70 75 61C88 63 97 69 97 76C97 85 76 90 50 90S3 85 3 76C3 69 12 63 25 61Z";
const LAMPS = [
  [14, 75.5, 3.6],
  [30, 79.5, 4.4],
  [50, 81, 4.8],
  [70, 79.5, 4.4],
  [86, 75.5, 3.6],
] as const;

/** Fills y 58 to 96 of a 100 by 100 box, and leaves the width of its outline to the caller. */
export function Hull({ color }: { color: string }): JSX.Element {
  return (
    <>
      <path d="M29 86C33 97.5 67 97.5 71 86Z" fill={STEEL.shade} />
      <Patch d={HULL} fill={color} />
      <Patch d="M3 74Q50 94 97 74C99 85 76 90 50 90S1 85 3 74Z" fill={`${INK}38`} />
      <Streak d="M12 69.500q3-2 7-3" color="#ffffffaa" width={2.4} />
      <path d={HULL} />
      <path d="M25 59.500Q50 69 75 59.500q5 2 2 6Q50 77 23 65.500q-3-4 2-6Z" fill={CREAM.base} />
      {LAMPS.map(([x, y, r]) => (
        <g key={x}>
          <path d={oval(x, y, r)} fill={SUN.base} stroke-width="1.4" />
          <Patch d={oval(x - r / 5, y - r / 5, r / 2.2)} fill={SUN.light} />
        </g>
      ))}
    </>
  );
}

/** The glass that sits behind a hull, with whoever is under it. */
export function Dome({
  height,
  children,
}: {
  height: number;
  children?: ComponentChildren;
}): JSX.Element {
  const radius = Math.max(26, height * 0.56);
  const top = 64 - height;
  return (
    <>
      <path d={oval(50, top + radius, radius)} fill={SKY.light} />
      <Streak
        d={`M${50 - radius * 0.78} ${top + radius * 0.72}q${radius * 0.1} ${radius * -0.3} ${radius * 0.36} ${radius * -0.44}`}
        color={WHITE}
        width={3}
      />
      {children}
    </>
  );
}
