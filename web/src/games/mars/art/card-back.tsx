import { Placed } from "../../../kit/art/lid";
import { CREAM, ORANGE, PURPLE, SUN, WHITE } from "../../../kit/art/palette";
import { oval, Patch, Solid, Sparkle, Streak } from "../../../kit/art/shapes";

const SPARKLES = [
  [-62, -58, 9],
  [66, -48, 6],
  [-70, 44, 6],
  [60, 62, 9],
  [0, -82, 5],
  [-8, 84, 5],
] as const;

/** The back of an event card, for a card of any shape. */
export const CARD_BACK = (
  <svg
    class="mars-card-back"
    viewBox="-100 -100 200 200"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <path d="M-100-100H100V100H-100Z" fill={PURPLE.shade} />
    <circle r="74" fill={PURPLE.base} />
    <circle
      r="64"
      fill="none"
      stroke={CREAM.base}
      stroke-width="3"
      stroke-dasharray="0 10.05"
      stroke-linecap="round"
    />
    {SPARKLES.map(([x, y, r]) => (
      <Sparkle key={x} x={x} y={y} r={r} fill={SUN.base} />
    ))}
    <Placed x={0} y={0} size={112}>
      <Solid d={oval(50, 50, 44)} tone={ORANGE} lit={[38, 36]}>
        <Patch
          d={oval(28, 54, 9, 7) + oval(66, 70, 11, 8) + oval(70, 38, 6, 5)}
          fill={ORANGE.shade}
        />
        <Streak d="M36 15Q50 21 64 15" color={WHITE} width={8} />
      </Solid>
    </Placed>
  </svg>
);
