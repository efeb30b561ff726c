import type { JSX } from "preact";
import { Placed } from "../../../kit/art/lid";
import { CREAM, PINK, SUN } from "../../../kit/art/palette";
import { Inked, oval, Patch, type Point, Sparkle, Streak } from "../../../kit/art/shapes";
import type { Size } from "../geometry";
import type { Side } from "../sides";
import { Crystals, EyePlant, FlossTree, GooVolcano, Pinwheel, Toadstools } from "./scenery";
import { LIME } from "./tones";

const LOOKS = {
  shwuuu: {
    ground: "#cf4fa6",
    patch: "#dd66b5",
    rim: PINK.base,
    hill: "#9440b4",
    rock: "#6b3cb8",
    rockShade: "#4d2a94",
    plants: [FlossTree, Crystals, Pinwheel],
    Edge: Clouds,
    Speck: ({ x, y }: Spot) => <Sparkle x={x} y={y} r={9} fill={SUN.light} />,
  },
  gloop: {
    ground: "#2a9a5c",
    patch: "#3cb066",
    rim: "#6ddb5a",
    hill: "#1a7a68",
    rock: "#23677a",
    rockShade: "#194a63",
    plants: [Toadstools, GooVolcano, EyePlant],
    Edge: Drips,
    Speck: ({ x, y }: Spot) => (
      <Streak d={`M${x - 5} ${y}l-4-9M${x} ${y}v-13M${x + 5} ${y}l4-9`} color={LIME.base} />
    ),
  },
};

interface Spot {
  x: number;
  y: number;
}

/** From 0 to 1, and the same on every visit. */
function scatter(index: number): number {
  return (index * 0.618034 + index * index * 0.137) % 1;
}

/** Evenly along a length, about `gap` apart, and half a gap from each end. */
function spread(length: number, gap: number): number[] {
  const count = Math.max(1, Math.round(length / gap));
  return Array.from({ length: count }, (_, place) => ((place + 0.5) * length) / count);
}

/** A rectangle with round corners and a wavy edge. */
function shoreOf({ width, height }: Size): string {
  const wave = (place: number): number => (place % 2 === 0 ? -9 : 7);
  const [across, down] = [spread(width - 80, 105), spread(height - 80, 105)];
  const points: Point[] = [
    [6, 6],
    ...across.map((x, place): Point => [40 + x, wave(place)]),
    [width - 6, 6],
    ...down.map((y, place): Point => [width - wave(place), 40 + y]),
    [width - 6, height - 6],
    ...across.map((x, place): Point => [width - 40 - x, height - wave(place)]),
    [6, height - 6],
    ...down.map((y, place): Point => [wave(place), height - 40 - y]),
  ];
  const halfway = (place: number): string => {
    const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = [
      points.at(place - 1),
      points.at(place % points.length),
    ];
    return `${(ax + bx) / 2} ${(ay + by) / 2}`;
  };
  return `M${halfway(0)}${points.map(([x, y], place) => `Q${x} ${y} ${halfway(place + 1)}`).join("")}Z`;
}

/** The crags under a world are deepest in the middle. */
function Crags({ width, height, side }: Size & { side: Side }): JSX.Element {
  const { rock, rockShade } = LOOKS[side];
  const crags = spread(width - 50, 75).map((along, place) => ({
    x: 25 + along,
    depth: 45 + 65 * Math.sin((Math.PI * along) / (width - 50)) + 30 * scatter(place),
  }));
  return (
    <>
      {crags
        .sort((a, b) => a.depth - b.depth)
        .map(({ x, depth }) => {
          const outline = `M-58-50L-46 ${depth * 0.45}L-10 ${depth - 6}Q0 ${depth + 4} 10 ${depth - 6}L46 ${depth * 0.45}L58-50Z`;
          return (
            <g key={x} transform={`translate(${x} ${height})`}>
              <Patch d={outline} fill={rock} />
              <Patch d={`M14-50L2 ${depth}L46 ${depth * 0.45}L58-50Z`} fill={rockShade} />
              <path d={outline} />
            </g>
          );
        })}
    </>
  );
}

function Clouds({ width, height }: Size): JSX.Element {
  return (
    <>
      {spread(width, 210).map((x, place) => (
        <path
          key={x}
          d="M-44 16C-66 16-64-10-44-8C-42-28-16-30-8-16C2-34 34-28 34-8C58-14 62 16 40 16Z"
          fill={PINK.light}
          transform={`translate(${x - 20} ${height + 40 + 24 * (place % 2)})`}
        />
      ))}
    </>
  );
}

function Drips({ width, height }: Size): JSX.Element {
  return (
    <>
      {spread(width - 50, 62).map((along, place) => {
        const [x, length] = [25 + along, 24 + 62 * scatter(place + 1)];
        return (
          <g key={x} transform={`translate(${x} ${height})`}>
            <path
              d={`M-30-20V4Q-12 8-12 24V${length}a12 12 0 0 0 24 0V24Q12 8 30 4V-20Z`}
              fill={LIME.base}
            />
            <Streak d={`M-4 ${length - 8}v9`} color={CREAM.light} />
          </g>
        );
      })}
    </>
  );
}

/** A floating island, whose ground is `width` by `height`. What grows on it overflows that. */
export function World({ side, ...size }: Size & { side: Side }): JSX.Element {
  const { ground, patch, rim, hill, plants, Edge, Speck } = LOOKS[side];
  const { width, height } = size;
  const shore = shoreOf(size);
  const spots = spread(height - 50, 62).flatMap((y, row) =>
    spread(width - 110, 120).map((x, column) => ({
      x: 25 + x + 60 * scatter(row * 7 + column),
      y: 25 + y,
    })),
  );
  const patches = spots.filter((_, place) => place % 3 === 0).map(({ x, y }) => oval(x, y, 44, 19));
  return (
    <Inked>
      <g stroke-width="4">
        {spread(width - 60, 170).map((x, place) => (
          <path
            key={x}
            d={`M${x - 55} 40c10-${130 + 40 * (place % 2)} 160-${130 + 40 * (place % 2)} 170 0Z`}
            fill={hill}
          />
        ))}
        <Crags side={side} {...size} />
        <Edge {...size} />
        <path d={shore} fill={rim} transform="translate(0 13)" />
        <path d={shore} fill={ground} />
      </g>
      <Patch d={patches.join("")} fill={patch} />
      {spots.map((spot, place) => place % 3 === 1 && <Speck key={place} {...spot} />)}
      {spread(width - 20, 98).map((x, place) => {
        const Plant = plants[place % plants.length] ?? Crystals;
        const tall = place % 2 === 0 ? 142 : 112;
        return (
          <Placed key={x} x={10 + x} y={24 - tall / 2} size={tall}>
            <Plant />
          </Placed>
        );
      })}
    </Inked>
  );
}
