// The squares of the route. Each is the contents of a 100 by 100 SVG.
import type { JSX } from "preact";
import {
  CORAL,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  WHITE,
} from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";

const STOP_RED = "#ee3347";
const GO_GREEN: Tone = { base: "#2fcc4f", shade: "#1ba545", light: GREEN.light };
const STARLIGHT: Tone = { base: "#fff0a8", shade: "#ffd45e", light: WHITE };

const STAR =
  "M43 9Q50-2 57 9L67 26 87 31Q99 35 91 46L78 61 80 81Q80 94 68 90L50 82 32 90Q20 94 20 81L22 61 9 46Q1 35 13 31L33 26Z";

/** A square on which nothing happens. */
export function PlainStar(): JSX.Element {
  return (
    <Inked>
      <Solid d={STAR} tone={STARLIGHT} lit={[36, 30]} shine="M42 26l6-11" />
    </Inked>
  );
}

export function StopSign(): JSX.Element {
  return (
    <Inked>
      <path d="M31 4H69L96 31V69L69 96H31L4 69V31Z" fill={WHITE} />
      <Patch
        d="M33.5 10H66.500L90 33.500V66.500L66.5 90H33.500L10 66.500V33.500Z"
        fill={STOP_RED}
      />
      <Streak
        d="M39.5 56V29M49.5 52V23M59.5 52V26M69 58V35M40 70L26 53"
        color={WHITE}
        width={7.8}
      />
      <Patch d="M35.6 49H72.900V62C73 75 65 81 54 81S38 75 35.6 66Z" fill={WHITE} />
    </Inked>
  );
}

/** It points to the right. */
export function GreenRocket(): JSX.Element {
  return (
    <Inked>
      <path d={oval(50, 50, 47)} fill={GREEN.light} />
      <g stroke="none">
        <Solid d={oval(50, 50, 41.5)} tone={GO_GREEN} lit={[30, 24]} />
      </g>
      <g stroke-width="2.6">
        <path d="M30 41Q14 39 4 50Q14 61 30 59Z" fill={ORANGE.base} />
        <Patch d="M30 45Q20 45 15 50Q20 55 30 55Z" fill={SUN.light} />
        <path d="M50 36Q40 21 23 24L31 42ZM50 64Q40 79 23 76L31 58Z" fill={SUN.base} />
        <path d="M28 39C48 27 76 31 93 50C76 69 48 73 28 61Z" fill={WHITE} />
        <path d="M75 37.500Q86 42 93 50Q86 58 75 62.500Q79 50 75 37.500Z" fill={CORAL.base} />
        <path d={oval(57, 50, 8)} fill={SKY.base} />
      </g>
    </Inked>
  );
}

/** Each black hole shares a colour with the square that it sends a ship to. */
export const HOLE_TONES = [PURPLE, PINK, SKY];

const SWIRL_ARM = "M50 50C36 48 33 30 47 21C60 13 80 19 88 36";

export function BlackHole({ tone = PURPLE }: { tone?: Tone }): JSX.Element {
  return (
    <>
      <Swirl tone={tone} />
      <Patch d={oval(50, 50, 28)} fill={`${INK}88`} />
      <Patch d={oval(50, 50, 18)} fill="#05030f" />
    </>
  );
}

/** By itself, it marks the square where a ship comes out of a black hole. */
export function Swirl({ tone = PURPLE }: { tone?: Tone }): JSX.Element {
  return (
    <Inked>
      <path d={oval(50, 50, 47)} fill={tone.light} />
      <Patch d={oval(50, 50, 42)} fill={tone.shade} />
      {[0, 90, 180, 270].map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees} 50 50)`}>
          <Streak d={SWIRL_ARM} color={degrees % 180 ? tone.base : tone.light} width={5.5} />
        </g>
      ))}
    </Inked>
  );
}
