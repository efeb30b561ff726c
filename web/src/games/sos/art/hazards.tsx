import type { JSX } from "preact";
import { CORAL, CREAM, ORANGE, PURPLE, STONE, SUN, VIOLET } from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Sparkle, Streak } from "../../../kit/art/shapes";

const ARM_ANGLES = [0, 60, 120, 180, 240, 300];

/** Centred on 50,50, so that it can spin in place. */
export function BlackHole(): JSX.Element {
  return (
    <Inked>
      <circle cx="50" cy="50" r="46" fill="#2a2470" />
      {ARM_ANGLES.map((angle, i) => (
        <g key={angle} transform={`rotate(${angle} 50 50)`}>
          <Patch
            d="M40 50C32 28 52 8 75 14Q82 19 86 26C68 12 40 24 40 50Z"
            fill={i % 2 ? VIOLET.shade : PURPLE.base}
          />
          {i % 2 ? (
            <Patch d={oval(42, 13, 1.6)} fill={CREAM.base} />
          ) : (
            <Sparkle x={43} y={14} r={4.5} fill={SUN.base} />
          )}
          {i % 2 === 0 && <Streak d="M44 30Q50 21 60 18.5" color={PURPLE.light} width={2} />}
        </g>
      ))}
      <circle cx="50" cy="50" r="43.5" stroke={VIOLET.base} stroke-width="2.5" />
      <circle cx="50" cy="50" r="14" fill="#0c0926" />
    </Inked>
  );
}

export function Comet(): JSX.Element {
  return (
    <Inked>
      <path
        d="M17 40C27 25 40 15 58 9Q57 16 53 21C66 12 79 7 95 5C93 21 88 34 80 46Q86 43 92 43C85 61 75 74 60 84Z"
        fill={CORAL.base}
      />
      <Patch
        d="M22 42Q31 28 46 20L41 32C56 24 69 17 85 15C82 29 76 41 68 55L81 52Q73 69 58 79Z"
        fill={ORANGE.base}
      />
      <Patch d="M30 42Q55 34 74 26Q68 44 58 70Z" fill={SUN.base} />
      <Solid
        d="M12 48Q14 42 20 39L33 32Q39 29 45 32L59 37Q65 40 67 46L72 60Q74 66 71 72L63 85Q60 90 54 91L38 94Q32 95 27 91L14 82Q9 78 8 72L7 62Z"
        tone={STONE}
        lit={[22, 44]}
        shine="M17 52Q19 46 25 43.5"
      >
        <Crater x={49} y={69} r={11} />
        <Crater x={38} y={46} r={6} />
        <path d="M7 62C20 58 28 74 16 83Q9 79 8 72Z" fill={STONE.shade} stroke-width="2" />
        <Patch d={oval(27, 58, 2.5) + oval(55, 48, 2) + oval(31, 81, 2)} fill={STONE.shade} />
      </Solid>
    </Inked>
  );
}

function Crater({ x, y, r }: { x: number; y: number; r: number }): JSX.Element {
  return (
    <>
      <Patch d={oval(x, y, r)} fill="#5f557d" />
      <Patch d={oval(x + r / 5, y + r / 5, r * 0.72)} fill={STONE.shade} />
      <path d={oval(x, y, r)} stroke-width="2" />
    </>
  );
}

const DRAWN_TAIL_DEGREES = 45;

export interface HazardProps {
  kind: "hole" | "comet";
  /** The way that a comet's tail points, clockwise from the top. */
  degrees?: number;
}

export function Hazard({ kind, degrees = DRAWN_TAIL_DEGREES }: HazardProps): JSX.Element {
  if (kind === "hole") return <BlackHole />;
  return (
    <g transform={`rotate(${degrees - DRAWN_TAIL_DEGREES} 50 50)`}>
      <Comet />
    </g>
  );
}
