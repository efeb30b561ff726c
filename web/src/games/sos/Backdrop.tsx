import type { JSX } from "preact";
import { Placed } from "../../kit/art/lid";
import { PINK, PURPLE, STONE } from "../../kit/art/palette";
import { Inked, oval, Patch, Solid } from "../../kit/art/shapes";
import { HomePlanet } from "./art/home";

const ROCKS = [
  { x: 5, y: 50, size: 7, tilt: 20 },
  { x: 8, y: 62, size: 3, tilt: 140 },
  { x: 5, y: 79, size: 4, tilt: 70 },
];

/** The lid's clouds of dust, with home a long way off. */
export const BACKDROP: JSX.Element = (
  <svg
    class="backdrop"
    viewBox="0 0 160 90"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <path d="M0 56C24 40 36 76 70 70S124 40 160 50V90H0Z" fill={PURPLE.base} opacity=".16" />
    <path d="M0 76C26 66 44 88 80 82S132 68 160 74V90H0Z" fill={PINK.base} opacity=".14" />
    <path d="M0 0H160V8C130 22 110 2 76 12S24 30 0 20Z" fill={PURPLE.shade} opacity=".14" />
    <Placed x={6.5} y={24} size={11} tilt={-16}>
      <HomePlanet />
    </Placed>
    {ROCKS.map((place) => (
      <Placed key={place.y} {...place}>
        <Inked>
          <Solid d="M10 40L34 10l38 4 20 30-12 38-40 10-26-20Z" tone={STONE} lit={[30, 30]}>
            <Patch d={oval(58, 58, 13) + oval(36, 34, 7)} fill={STONE.shade} />
          </Solid>
        </Inked>
      </Placed>
    ))}
  </svg>
);
