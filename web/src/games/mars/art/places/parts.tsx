import type { ComponentChildren, JSX } from "preact";
import { MINT, type Tone, WHITE } from "../../../../kit/art/palette";
import { Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { HOLLOW, ICE } from "./tones";

interface Placed {
  x: number;
  y: number;
  size?: number;
}

/** Moves and scales a part while keeping its outline at the house width. */
function Stamp({
  x,
  y,
  size = 1,
  children,
}: Placed & { children: ComponentChildren }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={3 / size}>
      {children}
    </g>
  );
}

export function Boulder({ tone, ...place }: Placed & { tone: Tone }): JSX.Element {
  return (
    <Stamp {...place}>
      <Solid
        d="M-11 3L-8-5Q-7-8-3-8L4-9Q7-9 8-6L11 2Q12 8 6 8H-6Q-12 8-11 3Z"
        tone={tone}
        lit={[-9, -8]}
      >
        <Streak d="M-6 0L-4.5-4L0-4.5" color={tone.light} width={2} />
      </Solid>
    </Stamp>
  );
}

export function Cloud(place: Placed): JSX.Element {
  return (
    <Stamp {...place}>
      <Solid
        d="M-11 7A5.5 5.5 0 0 1-10-4A8.5 8.5 0 0 1 6-5Q17-6 17 2Q17 7 11 7Z"
        tone={ICE}
        lit={[0, -10]}
      />
    </Stamp>
  );
}

/** A Martian ruin, placed by the middle of its foot. */
export function Obelisk(place: Placed): JSX.Element {
  return (
    <Stamp {...place}>
      <path d="M-8 0L-6-27L0-35L6-27L8 0Q0 3-8 0Z" fill={MINT.base} stroke="none" />
      <Patch d="M0-35L6-27L8 0L3 1.5L2-26Z" fill={MINT.shade} />
      <Streak d="M-1.5-23v.1M-1.5-16v9" color={WHITE} width={2.8} />
      <path d="M-8 0L-6-27L0-35L6-27L8 0Q0 3-8 0Z" />
    </Stamp>
  );
}

/** The patch of ground that a landmark stands on. */
export function Mound({ tone }: { tone: Tone }): JSX.Element {
  return (
    <Solid
      d="M4 79C4 68 26 63 50 63S96 68 96 79S74 95 50 95S4 90 4 79Z"
      tone={tone}
      lit={[40, 62]}
    />
  );
}

/** A crater seen from above and in front; its mouth is centred on 50,50. */
export function CraterRim({ tone }: { tone: Tone }): JSX.Element {
  return (
    <Solid
      d="M8 46C11 28 31 21 50 21S89 28 92 46Q93 58 98 69Q94 80 82 82Q74 90 60 88Q50 92 40 88Q26 90 18 82Q6 80 2 69Q7 58 8 46Z"
      tone={tone}
      lit={[25, 25]}
    >
      <Streak
        d="M15 67L12 73M29 76L27 82M50 79V85M71 76L73 82M85 67L88 73"
        color={HOLLOW.light}
        width={2.5}
      />
    </Solid>
  );
}
