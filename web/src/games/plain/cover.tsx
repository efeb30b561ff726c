import type { JSX } from "preact";
import { Astronaut } from "../../kit/art/avatars";
import { Placed, Sky, StarField } from "../../kit/art/lid";
import { CREAM, MINT, ORANGE, PINK, PURPLE, SKY, SUN } from "../../kit/art/palette";
import { Robot } from "../../kit/art/robots";
import { Inked, oval, Patch, Solid, Tube } from "../../kit/art/shapes";

const SPARKLES = [
  [24, 40, 4],
  [378, 34, 5],
  [48, 130, 5],
  [200, 104, 4],
  [372, 190, 4],
] as const;

const CRATERS = [
  [70, 280, 22],
  [200, 270, 16],
  [326, 284, 24],
] as const;

const LOOKS = [
  { sky: ["#0b2b4a", "#0f6a86", "#35c2b4"], ground: MINT, planet: ORANGE, animal: "panda" },
  { sky: ["#2a1160", "#6a2ea8", "#e067c0"], ground: PINK, planet: SKY, animal: "owl" },
  { sky: ["#101a5c", "#2547b8", "#58a9f5"], ground: SKY, planet: SUN, animal: "cat" },
  { sky: ["#3d1245", "#a3305c", "#ff9455"], ground: ORANGE, planet: PURPLE, animal: "frog" },
] as const;

/** It follows from the id, so that a game keeps its look and its neighbour may have another. */
function lookOf(game: string): (typeof LOOKS)[number] {
  const sum = [...game].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return LOOKS[sum % LOOKS.length] ?? LOOKS[0];
}

export function Landscape({ game }: { game: string }): JSX.Element {
  const { sky, ground, planet } = lookOf(game);
  return (
    <>
      <Sky id={`plain-${game}`} colors={sky} glow={{ x: 200, y: 250, r: 190, color: sky[2] }} />
      <StarField sparkles={SPARKLES} />
      <Placed x={338} y={122} size={52} tilt={-18}>
        <Tube d="M-14 50a64 16 0 0 1 128 0" color={CREAM.shade} width={8} />
        <Solid d={oval(50, 50, 42)} tone={planet} lit={[30, 20]} shine="M22 28q5-7 13-10" />
        <Tube d="M-14 50a64 16 0 0 0 128 0" color={CREAM.base} width={8} />
      </Placed>
      <Inked>
        <path d={oval(200, 350, 300, 118)} fill={ground.base} />
      </Inked>
      {CRATERS.map(([x, y, r]) => (
        <Patch key={x} d={oval(x, y, r, r / 3)} fill={ground.shade} />
      ))}
    </>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover({ game }: { game: string }): JSX.Element {
  return (
    <svg
      class="plain-cover"
      viewBox="0 0 400 300"
      aria-hidden="true"
      preserveAspectRatio="xMidYMid slice"
    >
      <Landscape game={game} />
      <Placed x={132} y={196} size={124} tilt={-8}>
        <Astronaut animal={lookOf(game).animal} />
      </Placed>
      <Placed x={262} y={204} size={108} tilt={8}>
        <Robot level="gentle" />
      </Placed>
    </svg>
  );
}
