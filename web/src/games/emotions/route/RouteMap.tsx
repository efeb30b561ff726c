import type { ComponentChildren, JSX } from "preact";
import type { Route } from "../../../client/generated/wire";
import { Placed } from "../../../kit/art/lid";
import { direction, type Point } from "../../shared/geometry";
import { Earth } from "../art/earth";
import { HomePlanet, PLANETS } from "../art/planets";
import { SIGHTS } from "../art/sights";
import { BlackHole, GreenRocket, HOLE_TONES, PlainStar, StopSign, Swirl } from "../art/signs";
import { gapsIn } from "./gaps";
import type { RouteLayout } from "./layout";
import "./route-map.css";

const UNIT = 100;

interface RouteMapProps {
  route: Route;
  layout: RouteLayout;
  /** On paper the squares are numbered, and no corner is kept for the die. */
  isPrinted?: boolean;
}

/** The board, without its ships. */
export function RouteMap(props: RouteMapProps): JSX.Element {
  const { layout, isPrinted } = props;
  const { width, height, squares, planets } = layout;
  const gaps = gapsIn(layout, !isPrinted).slice(0, SIGHTS.length);
  const scenery = [
    ...planets.map((at, index) => ({ at, Sight: PLANETS[index % PLANETS.length] })),
    ...gaps.map((at, index) => ({ at, Sight: SIGHTS[index] })),
  ];
  return (
    <svg class="route-map" viewBox={`0 0 ${width * UNIT} ${height * UNIT}`} aria-hidden="true">
      <Lanes {...props} />
      {scenery.map(({ at, Sight }, index) => (
        <At key={index} point={at} size={2 * at.radius}>
          {Sight && <Sight />}
        </At>
      ))}
      {squares.map((point, square) => (
        <Square key={square} {...props} {...{ point, square }} />
      ))}
    </svg>
  );
}

/** The lane is green as far as a rocket flies, and swirls where a black hole lets a ship out. */
function Lanes({ route, layout: { legs, squares } }: RouteMapProps): JSX.Element {
  const { green = [], green_flies: flies = 0, black_holes: holes = [] } = route;
  const lane = pathOf(legs.flat());
  const boosts = green.map((square) => pathOf(legs.slice(square, square + flies).flat()));
  return (
    <g class="route-lanes">
      <path class="route-glow" d={lane} />
      <path class="route-lane" d={lane} />
      <path class="route-boost" d={boosts.join("")} />
      <path class="route-dots" d={lane} />
      {holes.map(({ square, back_to }, index) => {
        const point = squares[back_to];
        return (
          point && (
            <At key={square} point={point} size={1.06}>
              <Swirl tone={HOLE_TONES[index]} />
            </At>
          )
        );
      })}
    </g>
  );
}

function Square(props: RouteMapProps & { point: Point; square: number }): JSX.Element {
  const { route, layout, point, square } = props;
  const hole = route.black_holes?.findIndex((one) => one.square === square) ?? -1;
  const drawn = (art: JSX.Element, size: number, tilt = 0): JSX.Element => (
    <At {...{ point, size, tilt }}>{art}</At>
  );
  if (square === 0) return drawn(<HomePlanet />, 2.3);
  if (square === route.earth) return drawn(<Earth />, 2.8);
  if (route.stops?.includes(square)) return drawn(<StopSign />, 1);
  if (hole >= 0) return drawn(<BlackHole tone={HOLE_TONES[hole]} />, 1.1);
  if (route.green?.includes(square)) {
    const onwards = direction(point, layout.legs[square]?.[3] ?? point);
    return drawn(<GreenRocket />, 1.04, (onwards * 180) / Math.PI);
  }
  if (!props.isPrinted) return drawn(<PlainStar />, 0.74, ((square * 17) % 30) - 15);
  return (
    <At point={point} size={0.92}>
      <PlainStar />
      <text x="50" y="64">
        {square}
      </text>
    </At>
  );
}

interface AtProps {
  point: Point;
  size: number;
  tilt?: number;
  children: ComponentChildren;
}

function At({ point, size, ...rest }: AtProps): JSX.Element {
  return <Placed x={point.x * UNIT} y={point.y * UNIT} size={size * UNIT} {...rest} />;
}

function pathOf(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${(x * UNIT).toFixed(1)} ${(y * UNIT).toFixed(1)}`).join("L")}`;
}
