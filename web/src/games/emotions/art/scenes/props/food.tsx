import type { JSX } from "preact";
import { CORAL, CREAM, GREEN, ORANGE, SKY, type Tone, WHITE } from "../../../../../kit/art/palette";
import { box, oval, Solid, Streak } from "../../../../../kit/art/shapes";
import { Wash } from "../../backdrops";
import { At, type Spot } from "../../people";

/** A table seen close up, so that the food on it can be large. */
export function Tabletop({ tone }: { tone: Tone }): JSX.Element {
  return (
    <>
      <Wash from={190} fill={tone.light} />
      <Streak
        d="M0 204H320M0 226H320M30 192l-14 48M95 192l-7 48M160 192v48M225 192l7 48M290 192l14 48"
        color="#ffffff88"
        width={5}
      />
      <path d="M0 190H320" />
    </>
  );
}

export function Plate({ r, ...spot }: Spot & { r: number }): JSX.Element {
  return (
    <At {...spot}>
      <path d={oval(0, 0, r, r / 4)} fill={WHITE} />
      <Streak d={oval(0, 0, r - 7, r / 4 - 3)} color={SKY.base} width={1.3} />
    </At>
  );
}

const CRUST: Tone = { base: "#f5bd6f", shade: "#dd9a48", light: CREAM.base };

export function Sandwich(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-24, -8, 48, 8, 3)} fill={ORANGE.light} />
      <path d={box(-22, -13, 44, 5, 2)} fill={CORAL.base} stroke-width="1.4" />
      <path
        d="M-26-17H26q0 8-7 4q-6 6-12 0q-7 6-13 0q-6 6-12 0q-8 4-8-4Z"
        fill={GREEN.base}
        stroke-width="1.4"
      />
      <Solid d="M-24-17C-26-38 26-38 24-17Z" tone={CRUST} lit={[-8, -28]} />
      <Streak d="M-10-24l2-1M0-27h2M9-23l2 1" color={WHITE} width={1.8} />
    </At>
  );
}

export function Apple(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Solid d="M0-19C16-27 16 3 0-1C-16 3-16-27 0-19Z" tone={CORAL} lit={[-5, -15]} />
      <path d="M0-19v-5q3-6 9-4q-2 6-9 4" fill={GREEN.base} stroke-width="1.4" />
    </At>
  );
}

export const MOULD: Tone = { base: "#9cc45a", shade: "#5f9146", light: "#d8e8b8" };
