import type { JSX } from "preact";
import { BROWN, CORAL, CREAM, PINK, STEEL, SUN, VIOLET } from "../../../kit/art/palette";
import { box, Inked, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { LIME } from "./tones";

/** A banana skin. */
export function Oops(): JSX.Element {
  return (
    <Inked>
      <g stroke-width="4.5">
        <path d="M49 20L52 5L64 8L61 22Z" fill={BROWN.shade} />
        <path d="M40 50L28 74Q52 84 76 72L64 50Z" fill={CREAM.base} />
        <Solid
          d="M48 18C36 26 37 42 29 53C23 61 13 61 4 55C5 76 30 82 46 59H58C72 83 95 78 96 58C87 63 79 61 74 52C68 41 73 28 62 20Z"
          tone={SUN}
          lit={[48, 40]}
          shine="M48 28Q44 34 43 41"
        />
        <path d="M41 52C34 70 38 86 52 95C54 82 68 74 64 52" fill={SUN.base} />
        <Streak d="M52 56Q48 70 50 80" color={SUN.shade} width={4} />
        <path d="M8 87q9 5 19 3M74 91q9 1 17-4" />
      </g>
      <Streak d="M25 36L13 30M31 23L23 13M81 35L91 27" color={CORAL.shade} width={6} />
    </Inked>
  );
}

/** A heart with a sticking plaster. */
export function Sorry(): JSX.Element {
  return (
    <Inked>
      <g stroke-width="4.5">
        <Solid
          d="M50 24C40 1 4 6 4 37C4 62 32 79 50 94C68 79 96 62 96 37C96 6 60 1 50 24Z"
          tone={CORAL}
          lit={[30, 26]}
          shine="M14 34Q15 23 26 20"
        />
      </g>
      <g transform="translate(52 49) rotate(-32)" stroke-width="3.5">
        <path d={box(-34, -12, 68, 24, 11)} fill={BROWN.light} />
        <path d="M-11-12h22v24h-22Z" fill={CREAM.light} stroke-width="3" />
        <Patch
          d={[-25, -18, 18, 25].map((x) => oval(x, -4, 1.6) + oval(x, 4, 1.6)).join("")}
          fill={BROWN.base}
        />
      </g>
    </Inked>
  );
}

const STAR = "M0-10L3-3.9L9.5-3.1L4.8 1.6L5.9 8.1L0 5L-5.9 8.1L-4.8 1.6L-9.5-3.1L-3-3.9Z";

const PAD_LAMPS = Array.from({ length: 8 }, (_, i) => i * 45);

/** A launch pad, seen from above. */
export function StartPad(): JSX.Element {
  return (
    <Inked>
      <Solid d={oval(50, 50, 46)} tone={STEEL} lit={[30, 26]} />
      {PAD_LAMPS.map((turn) => (
        <path
          key={turn}
          d={box(44, 8, 12, 7, 3.5)}
          fill={turn % 90 ? LIME.base : PINK.base}
          stroke-width="2"
          transform={`rotate(${turn} 50 50)`}
        />
      ))}
      <Solid d={oval(50, 50, 31)} tone={VIOLET} lit={[64, 68]} />
      <path d={STAR} transform="translate(50 51) scale(2.4)" fill={SUN.base} stroke-width="1.2" />
    </Inked>
  );
}
