import type { JSX } from "preact";

/** Each face's star radius and places, on a grid of three by three read row by row. */
const FACES = [
  { r: 35, cells: [4] },
  { r: 19, cells: [2, 6] },
  { r: 15, cells: [2, 4, 6] },
  { r: 16.5, cells: [0, 2, 6, 8] },
  { r: 14, cells: [0, 2, 4, 6, 8] },
  { r: 12.3, cells: [0, 2, 3, 5, 6, 8] },
];

/** A plump star with soft tips, centred by its height so that it sits level in a row. */
export function star(x: number, y: number, r: number): string {
  const at = (degrees: number, reach: number): string => {
    const angle = (degrees * Math.PI) / 180;
    const px = x + Math.sin(angle) * reach * r;
    const py = y + (0.09 - Math.cos(angle) * reach) * r;
    return `${px.toFixed(1)} ${py.toFixed(1)}`;
  };
  const arms = [0, 72, 144, 216, 288].map(
    (a) => `${at(a - 36, 0.6)}L${at(a - 8, 0.93)}Q${at(a, 1.14)} ${at(a + 8, 0.93)}`,
  );
  return `M${arms.join("L")}Z`;
}

/** The stars on one face of a die, from 1 to 6. */
export function Pips({ count }: { count: number }): JSX.Element {
  const { r, cells } = FACES[count - 1] ?? { r: 0, cells: [] };
  const step = 40 - r;
  const stars = cells.map((cell) =>
    star(50 + ((cell % 3) - 1) * Math.min(step, 24.5), 50 + (Math.floor(cell / 3) - 1) * step, r),
  );
  return (
    <g fill="currentColor" stroke="none">
      <path d={stars.join("")} />
    </g>
  );
}
