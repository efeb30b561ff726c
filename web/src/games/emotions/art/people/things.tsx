// Furniture and toys. Each stands on its origin.
import type { ComponentChildren, JSX } from "preact";
import {
  BROWN,
  CORAL,
  CREAM,
  GREEN,
  INK,
  PURPLE,
  SKY,
  SUN,
  type Tone,
  WHITE,
} from "../../../../kit/art/palette";
import { box, oval, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { Star } from "./featureParts";
import { At, Limb, Pair, Shadow, type Spot } from "./pen";

interface ThingProps extends Spot {
  tone?: Tone;
}

const WOOD: Tone = { base: "#e9b678", shade: "#cd9354", light: "#f9dcae" };

/** The top is 46 above the floor. A cloth hides whoever sits behind it from the waist down. */
export function Table({
  tone = WOOD,
  width = 110,
  cloth,
  ...spot
}: ThingProps & { width?: number; cloth?: Tone }): JSX.Element {
  const half = width / 2;
  return (
    <At {...spot}>
      <Shadow r={half} />
      <Pair>
        <path d={box(half - 15, -42, 7, 42, 2)} fill={tone.shade} />
      </Pair>
      {cloth ? (
        <>
          <path d={box(-half, -47, width, 34, 5)} fill={cloth.light} />
          <Streak d={`M${4 - half}-20H${half - 4}`} color={cloth.base} width={4} />
        </>
      ) : (
        <path d={box(-half, -47, width, 9, 4)} fill={tone.base} />
      )}
    </At>
  );
}

/** Fits a child in the chair stance at the same spot, or an adult at scale 1.4. */
export function Chair({ tone = WOOD, ...spot }: ThingProps): JSX.Element {
  return (
    <At {...spot}>
      <Limb d="M-19-26l-2 24M16-26l2 24" color={tone.shade} width={4} />
      <path d={box(-26, -70, 9, 46, 4)} fill={tone.base} />
      <path d={box(-26, -29, 48, 7, 3)} fill={tone.base} />
    </At>
  );
}

/** The origin is under the sleeper, who goes in as a child element to be tucked in. */
export function Bed({
  tone = SKY,
  children,
  ...spot
}: ThingProps & { children?: ComponentChildren }): JSX.Element {
  return (
    <At {...spot}>
      <Shadow x={34} r={84} />
      <path d={box(-48, -88, 11, 88, 5)} fill={WOOD.base} />
      <path d={box(-38, -40, 146, 20, 5)} fill={WHITE} />
      <At x={-19} y={-57} tilt={-14}>
        <path d={box(-17, -22, 32, 42, 11)} fill={CREAM.base} />
      </At>
      {children}
      <path d={box(-38, -23, 146, 11, 2)} fill={WOOD.shade} />
      <Solid
        d="M-30-42Q0-49 30-46Q55-55 74-47Q106-52 107-36V-17H-26Q-34-26-30-42Z"
        tone={tone}
        lit={[20, -46]}
      >
        <Streak
          d="M-10-32h.1M10-26h.1M26-36h.1M46-28h.1M60-41h.1M76-29h.1M93-38h.1"
          color={tone.light}
          width={6}
        />
      </Solid>
      <path d={box(105, -56, 11, 56, 5)} fill={WOOD.base} />
    </At>
  );
}

export function Ball({ tone = CORAL, ...spot }: ThingProps): JSX.Element {
  return (
    <At {...spot}>
      <Solid d={oval(0, -14, 14)} tone={tone} lit={[-7, -22]}>
        <path d="M-13-19Q0-20 11-5l3-8Q5-25-7-26Z" fill={WHITE} stroke-width="1.2" />
      </Solid>
    </At>
  );
}

export function Teddy({ tone = BROWN, ...spot }: ThingProps): JSX.Element {
  return (
    <At {...spot}>
      <Pair>
        <Limb d="M7-20l8 6" color={tone.base} width={6} />
        <path d={oval(10, -40, 5)} fill={tone.base} />
        <Patch d={oval(10.5, -40.5, 2.2)} fill={tone.light} />
      </Pair>
      <path d={oval(0, -13, 10.5, 12)} fill={tone.base} />
      <Patch d={oval(0, -11, 5.5, 7)} fill={tone.light} />
      <Pair>
        <path d={oval(10, -5, 5.5)} fill={tone.base} />
        <Patch d={oval(10, -5, 2.6)} fill={tone.light} />
      </Pair>
      <path d={oval(0, -32, 12.5, 11)} fill={tone.base} />
      <Patch d={oval(0, -28, 5.5, 4.2)} fill={tone.light} />
      <Patch d={oval(-5, -34, 1.5) + oval(5, -34, 1.5) + oval(0, -30, 2, 1.4)} fill={INK} />
      <path d="M-2.5-27q2.5 2 5 0" stroke-width="1" />
      <path d="M-6-24L6-18v-6L-6-18Z" fill={CORAL.base} stroke-width="1.2" />
    </At>
  );
}

export function Block({ tone = CORAL, ...spot }: ThingProps): JSX.Element {
  return (
    <At {...spot}>
      <path d={box(-9, -18, 18, 18, 2.5)} fill={tone.base} />
      <g stroke="none">
        <Star y={-8.5} scale={0.65} fill={tone.light} />
      </g>
    </At>
  );
}

const BLOCK_TONES = [CORAL, SKY, SUN, GREEN, PURPLE];
const LAYOUTS = {
  stack: [{ x: -10 }, { x: 10 }, { y: -18 }],
  tower: [{}, { x: 2, y: -18 }, { x: -1, y: -36 }, { x: 1, y: -54 }, { y: -72 }],
  fallen: [
    { x: -38 },
    { x: -18, y: -2, tilt: 25 },
    { x: 8, y: 5 },
    { x: 32, y: -3, tilt: -28 },
    { x: 48, y: 6 },
  ],
} satisfies Record<string, Spot[]>;

export function Blocks({
  layout = "stack",
  ...spot
}: Spot & { layout?: keyof typeof LAYOUTS }): JSX.Element {
  return (
    <At {...spot}>
      {LAYOUTS[layout].map((place, i) => (
        <Block key={i} {...place} tone={BLOCK_TONES[i]} />
      ))}
    </At>
  );
}
