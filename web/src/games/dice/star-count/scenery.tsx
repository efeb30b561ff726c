import type { JSX } from "preact";
import { CORAL, SKY, STEEL, SUN } from "../../../kit/art/palette";
import { box, Patch, Solid } from "../../../kit/art/shapes";
import { hills, type Scenery } from "../stage/Scenery";

function Far(): JSX.Element {
  return (
    <g fill={SKY.base} opacity=".09">
      <path d="M0 190C110 170 210 60 400 30V92C250 100 150 214 0 236Z" />
      <path d="M0 206C120 186 220 80 400 52V72C240 90 140 200 0 220Z" />
    </g>
  );
}

const FIRS = [-520, -480, -330, -300, -272, -140, -118, 34, 150, 172, 320, 350, 470, 510]
  .map((x, i) => `M${x} ${8 + (i % 3) * 7}l10 18h-5l10 16h-6l11 26h-40l11-26h-6l10-16h-5Z`)
  .join("");

function Observatory({ x }: { x: number }): JSX.Element {
  return (
    <g transform={`translate(${x} 66)`} stroke-width="1.5">
      <g transform="translate(0 -24) rotate(-38)">
        <Solid d={box(0, -5, 38, 10, 2)} tone={CORAL} lit={[10, -4]} />
        <Solid d={box(35, -7.5, 9, 15, 2.5)} tone={SUN} lit={[37, -4]} />
      </g>
      <Solid d="M-22-20a22 22 0 0 1 44 0Z" tone={STEEL} lit={[-12, -32]} />
      <Solid d={box(-25, -21, 50, 27, 3)} tone={SKY} lit={[-14, -14]} />
      <path d="M-5 6V-7a5 5 0 0 1 10 0V6ZM-18-13h7v7h-7ZM11-13h7v7h-7Z" fill={SUN.base} />
    </g>
  );
}

function Land(): JSX.Element {
  return (
    <>
      <Patch d={hills(44, 200, 10)} fill="#1b4aa8" />
      <Patch d={FIRS} fill="#0d2a70" />
      <Observatory x={-216} />
      <Patch d={hills(68, 270, 5)} fill="#0d2a70" />
      <Patch d={hills(104, 190, 6)} fill="#0a1f58" />
    </>
  );
}

export const NIGHT_HILLS: Scenery = {
  sky: {
    colors: ["#050d30", "#0c2a80", "#1650bd"],
    glow: { x: 200, y: 230, r: 160, color: "#3f9bff" },
  },
  Far,
  Land,
};
