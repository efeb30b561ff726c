import type { JSX } from "preact";
import { type Place, Placed, Sky, StarField, Trails } from "../../../kit/art/lid";
import { CORAL, MINT, PINK, SKY, SUN, VIOLET, WHITE } from "../../../kit/art/palette";
import { Pips, star } from "../../../kit/art/pips";
import { Inked, oval, Patch, Solid, Streak } from "../../../kit/art/shapes";
import { Die } from "./parts";
import { CHEER, Spacefarer } from "./spacefarer";
import { WholeMascot } from "./whole-mascot";

const SPARKLES = [
  [20, 34, 4],
  [380, 36, 5],
  [250, 84, 8],
  [386, 200, 5],
  [12, 142, 4],
  [262, 196, 5],
  [96, 140, 4],
] as const;

const FACE_DOWN = [
  { x: 42, y: 277, size: 58, tilt: -8 },
  { x: 116, y: 274, size: 60, tilt: -5 },
  { x: 238, y: 246, size: 50, tilt: 2 },
  { x: 200, y: 281, size: 66 },
  { x: 282, y: 268, size: 58, tilt: 6 },
];

const CRATERS = [
  [156, 292, 9],
  [84, 256, 8],
  [346, 262, 16],
  [254, 292, 10],
  [378, 290, 12],
] as const;

function FaceDown(place: Place): JSX.Element {
  return (
    <Placed {...place}>
      <Patch d={oval(54, 64, 52, 21)} fill={PINK.shade} />
      <path d="M2 46v11a48 20 0 0 0 96 0V46Z" fill={SUN.shade} />
      <path d={oval(50, 46, 48, 20)} fill={SUN.base} />
      <Patch d={oval(50, 46, 39, 15)} fill={VIOLET.shade} />
      <g transform="translate(50 46) scale(1 .42)">
        <Patch d={star(0, -2, 26)} fill={VIOLET.light} />
      </g>
    </Placed>
  );
}

function Moon(): JSX.Element {
  return (
    <Inked>
      <path d="M-10 250Q200 186 410 250V310H-10Z" fill="#ffb3dc" stroke-width="2.5" />
      <Streak d="M20 247Q70 233 118 228" color={PINK.light} />
      {CRATERS.map(([x, y, r]) => (
        <g key={x}>
          <Patch d={oval(x, y, r, r * 0.42)} fill={PINK.shade} />
          <Patch d={oval(x + 1, y + r * 0.13, r * 0.82, r * 0.29)} fill={PINK.base} />
        </g>
      ))}
      <Patch d={oval(174, 240, 30, 7)} fill={PINK.base} />
      {FACE_DOWN.map((place) => (
        <FaceDown key={place.x} {...place} />
      ))}
    </Inked>
  );
}

function FlippingToken(): JSX.Element {
  return (
    <Inked transform="translate(176 142) rotate(-30)">
      <path d="M-72 0v17a72 50 0 0 0 144 0V0Z" fill={SUN.shade} />
      <path
        d="M-62 31v7M-48 42v8M-32 49v8M-15 53v8M2 54v8M19 52v8M36 48v8M51 40v8M63 29v7"
        stroke-width="2"
      />
      <path d={oval(0, 0, 72, 50)} fill={SUN.base} />
      <Solid d={oval(0, 0, 60, 40)} tone={VIOLET} lit={[20, 30]} />
      <Streak d="M-58-22Q-46-38-24-42" color={SUN.light} />
      <g transform="scale(.96 .68) translate(-50 -50)" style={{ color: WHITE }}>
        <Pips count={5} />
      </g>
    </Inked>
  );
}

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="flip-out"
        colors={["#480c52", "#b01c86", "#f0489e"]}
        glow={{ x: 190, y: 165, r: 170, color: "#ff9ad5" }}
      />
      <StarField sparkles={SPARKLES} />
      <Moon />
      <Trails d="M108 118Q124 82 162 73M250 170Q236 204 204 214M326 76Q368 78 386 116M362 190Q330 208 294 190" />
      <FlippingToken />
      <Placed x={342} y={142} size={94} tilt={112}>
        <WholeMascot />
      </Placed>
      <Spacefarer animal="frog" tone={SKY} pose={CHEER} x={54} y={174} size={58} tilt={-6} />
      <Die tone={SUN} count={5} x={40} y={100} size={42} tilt={-20} />
      <Die tone={MINT} count={2} x={92} y={90} size={30} tilt={18} />
      <Die tone={CORAL} count={4} x={298} y={232} size={36} tilt={-16} />
      <Die tone={SKY} count={3} x={112} y={230} size={32} tilt={14} />
    </svg>
  );
}
