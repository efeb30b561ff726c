import type { JSX } from "preact";
import {
  BLUSH,
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  ORANGE,
  SKY,
  STEEL,
  SUN,
  type Tone,
  WHITE,
} from "../../../../kit/art/palette";
import { oval, Patch, Solid } from "../../../../kit/art/shapes";
import { At, Limb, Pair, type Spot } from "../people/pen";

const FUR: Tone = { base: "#f5bd72", shade: "#dd9850", light: CREAM.base };
const FEATHERS: Tone = { base: WHITE, shade: STEEL.base, light: WHITE };

/** In mid-bound, around the middle of its body. */
export function LeapingPuppy(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g stroke-width="1.6">
        <Limb d="M-20-5q-10-4-8-16" color={FUR.base} width={4.5} />
        <path d="M-35-14q-2-5 0-10M-21-17q0-4 2-7" stroke-width="1.2" />
        <Limb d="M-10 7l-9 12M17 1l17 1" color={FUR.shade} width={6.5} />
        <Limb d="M-15 4l-14 9M12 6l15 8" color={FUR.base} width={7} />
        <Solid d={oval(0, 0, 23, 13)} tone={FUR} lit={[-6, -8]}>
          <Patch d={oval(-9, -5, 8, 5.5)} fill={BROWN.base} />
        </Solid>
        <Limb d="M5-7q8 9 19 3" color={CORAL.base} width={3} />
        <At x={17} y={-21} tilt={8}>
          <Solid d={oval(0, 0, 19, 17)} tone={FUR} lit={[-4, -10]} />
          <path d="M-9-15C-22-25-37-12-30-5C-24 0-14-5-9-15Z" fill={BROWN.shade} />
          <path d="M10-14C20-21 30-6 24-1C19 2 14-5 10-14Z" fill={BROWN.shade} />
          <At x={2}>
            <Patch d={oval(0, 7, 11, 8)} fill={FUR.light} />
            <Pair>
              <Patch d={oval(7.5, -3, 3.3, 3.8)} fill={INK} />
              <Patch d={oval(6.8, -4.4, 1.2)} fill={WHITE} />
            </Pair>
            <path d="M-4 10v5q4 7 8 0v-5l-4-1Z" fill={BLUSH} stroke-width="1.2" />
            <path d="M-8 7q4 6 8 1q4 5 8-1M0 8V4" stroke-width="1.3" />
            <Patch d={oval(0, 3.5, 3.8, 2.7)} fill={INK} />
          </At>
        </At>
      </g>
    </At>
  );
}

function Sandwich(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <path d="M-21 12H21v6H-21Z" fill={FUR.base} />
      <path d="M-22 9H22v4H-22Z" fill={CORAL.base} stroke-width="1.2" />
      <path
        d="M-23 5H23q2 7-6 5q-4 4-8 0q-5 4-9 0q-5 4-9 0q-4 4-8 0q-8 2-6-5Z"
        fill={GREEN.base}
        stroke-width="1.2"
      />
      <path d="M-21 1H21v5H-21Z" fill={FUR.base} />
      <path d="M-21 1L0-17 21 1Z" fill={CREAM.base} />
      <path d="M-6-3h.1M2-8h.1M7-2h.1" stroke={FUR.shade} />
    </At>
  );
}

/** In flight, with the sandwich in its beak. */
export function ThievingGull(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <g stroke-width="1.8">
        <path d="M-2-6C-2-22 2-34 12-42C18-28 16-14 10-4Z" fill={STEEL.shade} />
        <path d="M-10 11l-8 10M-1 13l-6 11" />
        <path d="M-18 20l-8 2 6 5ZM-7 23l-8 3 7 4Z" fill={ORANGE.base} stroke-width="1.3" />
        <Solid
          d="M-42-8Q-18-2 8-8C10-26 36-26 37-10C38 0 30 3 26 6C14 20-14 18-26 6L-42 3l5-5Z"
          tone={FEATHERS}
          lit={[0, -12]}
        />
        <path d="M5 0C4-22-14-38-38-40q0 8 7 11q-3 7 6 10q-2 7 7 9q2 12 23 10Z" fill={STEEL.base} />
        <path d="M-38-40q9 1 16 4l-9 7q-7-3-7-11Z" fill={INK} />
        <Patch d={oval(26, -12, 2.8, 3.2)} fill={INK} />
        <Patch d={oval(25.2, -13, 1)} fill={WHITE} />
        <path d="M33-6l17 5-17 1Z" fill={ORANGE.base} />
        <Sandwich x={52} y={12} tilt={8} />
        <path d="M33-12q16-1 22 10L31-4Z" fill={SUN.base} />
      </g>
    </At>
  );
}

export function Fly(spot: Spot): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <path d="M0-2C0-13 12-9 6-3Z" fill={SKY.light} stroke-width="1.2" />
      </Pair>
      <path d={oval(0, 0, 4.5, 3.2)} fill={INK} />
      <Patch d={oval(2.4, -0.6, 1.3)} fill={WHITE} />
    </At>
  );
}
