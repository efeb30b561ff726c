import type { ComponentType, JSX } from "preact";
import type { Route } from "../../client/generated/wire";
import { BlackHole, Earth, GreenGo, HomePlanet, StopSign } from "./art/route";
import type { Point, RouteLayout } from "./geometry";
import "./route-map.css";

const UNIT = 100;
const PLAIN_COLOURS = ["#fff8e7", "#d2f1ff", "#ffdcef", "#fff4bd", "#dfc6ff"];

/** The board, without its ships. It is the same on a screen and on paper. */
export function RouteMap({ route, layout }: { route: Route; layout: RouteLayout }): JSX.Element {
  const { squares, width, height } = layout;
  const holes = route.black_holes ?? [];
  const lane = squares.map(({ x, y }) => `${x * UNIT} ${y * UNIT}`).join("L");
  const signOn = (square: number): [ComponentType, number] | undefined => {
    if (square === 0) return [HomePlanet, 1.1];
    if (square === route.earth) return [Earth, 1.7];
    if (route.stops?.includes(square)) return [StopSign, 0.98];
    if (route.green?.includes(square)) return [GreenGo, 0.95];
    return holes.some((hole) => hole.square === square) ? [BlackHole, 1.1] : undefined;
  };
  return (
    <svg class="route-map" viewBox={`0 0 ${width * UNIT} ${height * UNIT}`} aria-hidden="true">
      <path class="route-lane" d={`M${lane}`} />
      {squares.map((point, square) => {
        const [Sign, size] = signOn(square) ?? [undefined, 1];
        const turn = Sign === GreenGo ? degreesTo(squares[square + 1] ?? point, point) : 0;
        const isWayOut = holes.some((hole) => hole.back_to === square);
        return (
          <g key={square} transform={placed(point, size, turn)}>
            {Sign ? <Sign /> : <Plain square={square} isWayOut={isWayOut} />}
          </g>
        );
      })}
    </svg>
  );
}

function degreesTo(to: Point, from: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

function placed({ x, y }: Point, size: number, degrees: number): string {
  return `translate(${x * UNIT} ${y * UNIT}) rotate(${degrees}) scale(${size}) translate(-50 -50)`;
}

/** The square that the black hole sends a ship to has a ring of the hole's colour. */
function Plain({ square, isWayOut }: { square: number; isWayOut: boolean }): JSX.Element {
  return (
    <g class="route-square">
      {isWayOut && <circle class="route-way-out" cx="50" cy="50" r="44" />}
      <circle cx="50" cy="50" r="36" fill={PLAIN_COLOURS[square % PLAIN_COLOURS.length]} />
      <text x="50" y="61">
        {square}
      </text>
    </g>
  );
}
