import type { JSX } from "preact";
import { Placed, Sky, StarField } from "../../../kit/art/lid";
import { SUN } from "../../../kit/art/palette";
import { Inked, oval, Patch } from "../../../kit/art/shapes";
import { Bush, Distant, Flower, House, PALE, Tree } from "./backdrops";
import { RingedPlanet } from "./planets";
import { Crescent } from "./sights";

const SPARKLES = [
  [96, 18, 3],
  [204, 34, 4],
  [300, 16, 3],
  [18, 62, 3],
] as const;

/** Earth at dusk, where the ships come down. It is the contents of a 400 by 225 SVG. */
export function Meadow(): JSX.Element {
  return (
    <>
      <g transform="scale(1 .55)">
        <Sky
          id="emotions-meadow"
          colors={["#2c2478", "#9a68cf", "#ffc9a8"]}
          glow={{ x: 200, y: 290, r: 190, color: SUN.light }}
        />
      </g>
      <StarField sparkles={SPARKLES} />
      <Placed x={46} y={30} size={40}>
        <RingedPlanet />
      </Placed>
      <Placed x={358} y={32} size={34}>
        <Crescent />
      </Placed>
      <Inked>
        <Distant>
          <Patch d="M0 124Q70 96 170 132Q300 100 400 120V225H0Z" fill="#8fcf9f" />
          <House x={22} y={124} scale={0.3} fill="#fff0c9" />
          <House x={374} y={124} scale={0.28} fill={PALE.violet} />
          <Tree x={50} y={122} scale={0.26} />
          <Tree x={396} y={130} scale={0.34} />
          <Patch d="M0 146Q200 118 400 146V225H0Z" fill="#a9e093" />
          <Patch d={oval(200, 222, 250, 46)} fill="#c2ec9f" />
          <Bush x={8} y={160} scale={0.7} />
          <Bush x={394} y={162} scale={0.7} />
          <Flower x={10} y={220} scale={0.8} />
          <Flower x={390} y={218} scale={0.8} fill={PALE.white} />
        </Distant>
      </Inked>
    </>
  );
}
