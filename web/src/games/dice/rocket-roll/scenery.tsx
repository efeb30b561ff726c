import type { JSX } from "preact";
import { CORAL, CREAM, ORANGE, PURPLE, STEEL, SUN } from "../../../kit/art/palette";
import { Bead, box, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { Planet } from "../stage/Planet";
import { Craters, hills, type Scenery } from "../stage/Scenery";

const CLOUDS = [
  [46, 128, 1],
  [140, 104, 0.7],
  [268, 126, 0.8],
  [362, 150, 1.1],
] as const;
const CLOUD = "M-24 0a7 7 0 0 1 7-8a11 11 0 0 1 20-5a9 9 0 0 1 14 5a7 7 0 0 1 7 8Z";

function Far(): JSX.Element {
  return (
    <>
      <Planet tone={PURPLE} x={84} y={62} size={20} tilt={-20} />
      {CLOUDS.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`} opacity=".25">
          <Patch d={CLOUD} fill={CREAM.base} />
        </g>
      ))}
    </>
  );
}

const MESAS = [-620, -440, -250, -110, 96, 230, 420, 640]
  .map((x, i) => `M${x - 52} 40l18-${44 + (i % 3) * 12}q2-6 9-6h44q7 0 9 6L${x + 50} 40Z`)
  .join("");

function ControlTower({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x} 36)`} stroke-width="2">
      <path d="M0-58V-74" />
      <Bead x={0} y={-76} r={3.5} tone={CORAL} />
      <Solid d="M-7-40H7L11 0H-11Z" tone={STEEL} lit={[-6, -20]}>
        <Streak d="M-8-24H8M-9-12H9" color={CORAL.base} width={5} />
      </Solid>
      <Solid d={box(-18, -60, 36, 22, 9)} tone={STEEL} lit={[-10, -54]} />
      <path d={oval(-8, -49, 3.5) + oval(0, -49, 3.5) + oval(8, -49, 3.5)} fill={SUN.base} />
    </g>
  );
}

function Land(): JSX.Element {
  return (
    <>
      <Patch d={MESAS} fill="#a82f3a" />
      <Patch d={hills(24, 170, 6)} fill="#c9502e" />
      <ControlTower x={-420} />
      <ControlTower x={430} />
      <path d={hills(36, 320, 4)} fill={ORANGE.base} stroke-width="1.5" />
      <Craters wall={ORANGE.shade} floor="#f58c2b" />
    </>
  );
}

export const LAUNCH_SITE: Scenery = {
  sky: {
    colors: ["#3a0c33", "#c9352f", "#ff8a2e"],
    glow: { x: 200, y: 190, r: 150, color: "#ffb838" },
  },
  Far,
  Land,
};
