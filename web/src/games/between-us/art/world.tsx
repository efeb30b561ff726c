import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Place, Placed } from "../../../kit/art/lid";
import { CREAM, PINK, SUN } from "../../../kit/art/palette";
import { Inked, oval, Patch, Sparkle, Streak } from "../../../kit/art/shapes";
import type { Size } from "../../../kit/size";
import { ORIGIN, type Point } from "../../shared/geometry";
import type { Side } from "../sides";
import { curveAlong, scatter, spread } from "./outline";
import { Crystals, EyePlant, FlossTree, GooVolcano, Pinwheel, Toadstools } from "./scenery";
import { LIME } from "./tones";

/** A world is drawn at this many of its own units to one of the map's. */
export const ART_SCALE = 100;

const LOOKS = {
  shwuuu: {
    ground: ["#ee74bd", "#a53aa4"],
    rim: PINK.base,
    hill: "#9440b4",
    rock: "#6b3cb8",
    rockShade: "#4d2a94",
    plants: [FlossTree, Crystals, Pinwheel],
    Edge: Clouds,
    Speck: ({ x, y }: Point) => <Sparkle x={x} y={y} r={9} fill={SUN.light} />,
  },
  gloop: {
    ground: ["#57c35c", "#17806a"],
    rim: "#6ddb5a",
    hill: "#1a7a68",
    rock: "#23677a",
    rockShade: "#194a63",
    plants: [Toadstools, GooVolcano, EyePlant],
    Edge: Drips,
    Speck: ({ x, y }: Point) => (
      <Streak d={`M${x - 5} ${y}l-4-9M${x} ${y}v-13M${x + 5} ${y}l4-9`} color={LIME.base} />
    ),
  },
};

/** A rectangle with round corners and a wavy edge. */
function shoreOf({ width, height }: Size): string {
  const wave = (place: number): number => (place % 2 === 0 ? -14 - 22 * scatter(place + 2) : 8);
  const [across, down] = [spread(width - 90, 115), spread(height - 150, 130)];
  const points = [
    ...across.map((x, place) => ({ x: 45 + x, y: wave(place) / 2 })),
    { x: width - 8, y: 4 },
    ...down.map((y, place) => ({ x: width - wave(place), y: 90 + y })),
    { x: width + 4, y: height + 4 },
    ...across.map((x, place) => ({ x: width - 45 - x, y: height - wave(place) / 2 })),
    { x: -4, y: height + 4 },
    ...down.map((y, place) => ({ x: wave(place), y: height - 60 - y })),
    { x: 8, y: 4 },
  ];
  const [first = ORIGIN] = points;
  const seam = { x: (first.x + 8) / 2, y: (first.y + 4) / 2 };
  return `${curveAlong([seam, ...points, seam])}Z`;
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

/** Tall plants make a skyline, and small ones lean out from the sides. */
function plantingOf({ width, height }: Size): Place[] {
  const skyline = spread(width - 20, 98).map((x, place) => {
    const size = place % 2 === 0 ? 142 : 112;
    return { x: 10 + x, y: 28 - size / 2, size };
  });
  const sides = spread(height - 190, 125).map((y, place) => {
    const lean = place % 2 === 0 ? -1 : 1;
    return { x: (width + lean * (width + 8)) / 2, y: 70 + y, size: 66, tilt: 12 * lean };
  });
  return [...skyline, ...sides];
}

/** A floating island, whose ground is `width` by `height`. What grows on it overflows that. */
export function World({ side, ...size }: Size & { side: Side }): JSX.Element {
  const { ground, rim, hill, plants, Edge, Speck } = LOOKS[side];
  const { width, height } = size;
  const id = useId();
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
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color={ground[0]} />
        <stop offset="1" stop-color={ground[1]} />
      </linearGradient>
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
        <path d={shore} fill={rim} transform="translate(0 16)" />
        <path d={shore} fill={`url(#${id})`} />
      </g>
      <Patch d={patches.join("")} fill="#ffffff1c" />
      {spots.map((spot, place) => place % 3 === 1 && <Speck key={place} {...spot} />)}
      {plantingOf(size).map((place, index) => {
        const Plant = plants[index % plants.length] ?? Crystals;
        return (
          <Placed key={index} {...place}>
            <Plant />
          </Placed>
        );
      })}
    </Inked>
  );
}
