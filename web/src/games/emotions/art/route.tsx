// The pieces on the route to Earth. Each is the contents of a 100 by 100 SVG, on a night sky.
import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../kit/art/face";
import {
  CORAL,
  CREAM,
  GREEN,
  INK,
  PINK,
  PURPLE,
  SKY,
  SLATE,
  STEEL,
  SUN,
  type Tone,
  VIOLET,
  WHITE,
} from "../../../kit/art/palette";
import { Inked, oval, Patch, Solid, Sparkle, Streak } from "../../../kit/art/shapes";
import { Hull } from "./saucer";

const GREY_LILAC: Tone = { base: "#b9aed6", shade: "#9184b8", light: "#e6e0f5" };
const STOP_RED = "#ee3347";
const GO_GREEN: Tone = { base: "#2fcc4f", shade: "#1ba545", light: GREEN.light };

/** The hull, in `currentColor`. An avatar behind it serves as the dome. */
export function Saucer(): JSX.Element {
  return (
    <Inked>
      <g stroke-width="2.4">
        <Hull color="currentColor" />
      </g>
    </Inked>
  );
}

export function Earth(): JSX.Element {
  return (
    <Inked>
      <Patch d={oval(50, 50, 49.5)} fill="#8fdcff55" />
      <g stroke-width="2.2">
        <Solid d={oval(50, 50, 44)} tone={SKY} lit={[30, 24]}>
          <Patch
            d="M50 6A44 44 0 0 0 6 50q8 3 10-5t9-11q3-7 12-6t9-7q9-2 8-8t-4-7Z"
            fill={GREEN.base}
          />
          <Patch
            d="M72 11.900A44 44 0 0 1 93.3 57.600q-8 0-9-9t-7-13q-10-1-11-8t5-8q-4-5 .7-7.700Z"
            fill={GREEN.base}
          />
          <Patch
            d="M22 83.900A44 44 0 0 0 65 91.300q1-8-8-8t-14-3q-6-7-13-4t-8 7.600Z"
            fill={GREEN.base}
          />
          <Patch d="M72 79q0-6 7-7q5 1 1 6t-8 1Z" fill={GREEN.base} />
          <Streak d="M17 33q4-9 13-15" color={GREEN.light} width={3} />
        </Solid>
        <Eye x={37} y={48} r={8} look={[0.2, 0]} />
        <Eye x={63} y={48} r={8} look={[-0.2, 0]} />
        <Cheeks y={61} spread={23} r={5.5} fill={PINK.base} />
        <Smile y={60} width={20} open />
      </g>
    </Inked>
  );
}

const CRATERS = [
  [30, 58, 8, 6.5],
  [60, 76, 9, 7],
  [70, 54, 5, 4.5],
  [36, 79, 4, 3.5],
  [51, 57, 2.8, 2.4],
] as const;

export function HomePlanet(): JSX.Element {
  return (
    <Inked>
      <g stroke-width="2.2">
        <Streak d="M72 28V4" color={STEEL.base} width={2.4} />
        <Patch d="M73 3l17 6.5L73 16Z" fill={CORAL.base} />
        <Solid d={oval(50, 60, 37)} tone={GREY_LILAC} lit={[30, 40]} shine="M19 52q1-5 4-9">
          {CRATERS.map(([x, y, rx, ry]) => (
            <g key={x}>
              <Patch d={oval(x, y + 1.4, rx, ry)} fill={GREY_LILAC.light} />
              <Patch d={oval(x, y, rx, ry)} fill={GREY_LILAC.shade} />
            </g>
          ))}
        </Solid>
        <path d="M21 28v6c0 12 58 12 58 0v-6Z" fill={VIOLET.base} />
        <path d={oval(50, 28, 29, 8.5)} fill={CREAM.base} />
        <Streak d={oval(50, 28, 17, 4.4)} color={CORAL.base} width={2.4} />
        <Patch d={oval(50, 28, 6, 1.6)} fill={CORAL.base} />
        <Streak
          d="M28 36.500h.1M42 39.500h.1M58 39.500h.1M72 36.500h.1"
          color={SUN.base}
          width={3.2}
        />
      </g>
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

export function GreenGo(): JSX.Element {
  return (
    <Inked>
      <path d={oval(50, 50, 46)} fill={GREEN.light} />
      <g stroke="none">
        <Solid d={oval(50, 50, 40.5)} tone={GO_GREEN} lit={[30, 24]} />
      </g>
      <Streak d="M30 31l18 19-18 19M54 31l18 19-18 19" color={WHITE} width={10.5} />
    </Inked>
  );
}

const WHIRL_COLORS = [VIOLET.base, PURPLE.shade, VIOLET.light];
const WHIRL_ARM =
  "M37 48C30 30 42 13 60 9L56 7Q68 3 80 12L70 12 77 17Q67 15 61 19L67 21Q56 22 53 28L58 28Q50 32 50 39Z";

export function BlackHole(): JSX.Element {
  return (
    <Inked>
      <Patch d={oval(50, 50, 33)} fill={SLATE.shade} />
      {[0, 1, 2, 3, 4, 5].map((arm) => (
        <path
          key={arm}
          d={WHIRL_ARM}
          fill={WHIRL_COLORS[arm % WHIRL_COLORS.length]}
          stroke-width="1.2"
          transform={`rotate(${arm * 60} 50 50)`}
        />
      ))}
      <Patch d={oval(50, 50, 27)} fill={`${INK}88`} />
      <path d={oval(50, 50, 20)} fill="#05030f" stroke={SUN.light} stroke-width="1.6" />
      <Sparkle x={90} y={12} r={6} fill={SUN.base} />
      <Sparkle x={10} y={87} r={5} fill={SUN.base} />
    </Inked>
  );
}
