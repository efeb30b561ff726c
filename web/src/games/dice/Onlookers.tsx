import type { JSX } from "preact";
import { Placed } from "../../kit/art/lid";
import { CORAL, MINT, SKY, SUN } from "../../kit/art/palette";
import { Inked } from "../../kit/art/shapes";
import { Rocket } from "./art/rocket";
import { CHEER, DIVE, REACH, Spacefarer } from "./art/spacefarer";
import { WholeMascot } from "./art/whole-mascot";
import "./onlookers.css";

const STANDING = { x: 50, y: 28, size: 46 };
const DIVING = { y: 42, size: 40 };

function Alien({ tilt }: { tilt: number }): JSX.Element {
  return (
    <Placed x={50} y={50} size={74} tilt={tilt}>
      <WholeMascot mood="happy" />
    </Placed>
  );
}

const PAIRS: Record<string, () => JSX.Element[]> = {
  "space-race": () => [
    <Spacefarer key="left" animal="bunny" tone={SUN} pose={DIVE} x={62} {...DIVING} />,
    <Spacefarer key="right" animal="cat" tone={MINT} pose={DIVE} x={38} {...DIVING} mirrored />,
  ],
  "star-count": () => [
    <Spacefarer key="left" animal="bear" tone={CORAL} pose={REACH} {...STANDING} />,
    <Alien key="right" tilt={8} />,
  ],
  "rocket-roll": () => [
    <Alien key="left" tilt={-8} />,
    <Inked key="right" transform="translate(50 50) rotate(24) scale(.42) translate(-50 -60)">
      <Rocket />
    </Inked>,
  ],
  "flip-out": () => [
    <Spacefarer key="left" animal="frog" tone={SKY} pose={CHEER} {...STANDING} />,
    <Alien key="right" tilt={140} />,
  ],
};

/** Two figures from the box's lid, where the screen has room beside the moon. */
export function Onlookers({ game }: { game: string }): JSX.Element {
  return (
    <div class="onlookers" aria-hidden="true">
      {PAIRS[game]?.().map((figure) => (
        <svg key={figure.key} viewBox="0 0 100 100" aria-hidden="true">
          {figure}
        </svg>
      ))}
    </div>
  );
}
