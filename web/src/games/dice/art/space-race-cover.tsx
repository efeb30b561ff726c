import type { JSX } from "preact";
import { Sky, StarField, Trails } from "../../../kit/art/lid";
import { CORAL, GREEN, MINT, SKY, SUN } from "../../../kit/art/palette";
import { Mascot } from "./mascot";
import { Die, Token } from "./parts";
import { DIVE, Spacefarer } from "./spacefarer";

const SPARKLES = [
  [20, 34, 4],
  [380, 30, 4],
  [156, 78, 5],
  [252, 74, 4],
  [16, 178, 5],
  [388, 162, 4],
  [134, 284, 4],
  [314, 268, 5],
] as const;

const TRAILS =
  "M4 82L26 91M10 154L58 166M396 72L376 80M394 146L346 156M4 204L34 199M62 290L112 280M176 78q-8 12-5 24M230 76q7 9 6 22";

/** Wedges that all point at the prize. */
const RAYS = Array.from({ length: 14 }, (_, i) => {
  const edge = (turn: number): string =>
    `${Math.round(200 + 260 * Math.cos(turn))} ${Math.round(184 + 260 * Math.sin(turn))}`;
  return `M200 184L${edge((i * Math.PI) / 7)}L${edge(((i + 0.5) * Math.PI) / 7)}Z`;
}).join("");

/** The box lid. The top 65 units stay empty for the title. */
export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" preserveAspectRatio="xMidYMid slice">
      <Sky
        id="space-race"
        colors={["#06303f", "#087078", "#12a383"]}
        glow={{ x: 200, y: 184, r: 150, color: "#c8ff8a" }}
      />
      <path d={RAYS} fill="url(#space-race-glow)" opacity=".38" />
      <path
        d="M0 262C70 236 120 290 210 276S330 236 400 250V300H0Z"
        fill={MINT.base}
        opacity=".25"
      />
      <path
        d="M0 286C70 268 130 304 220 292S340 266 400 278V300H0Z"
        fill={GREEN.base}
        opacity=".4"
      />
      <StarField sparkles={SPARKLES} />
      <Trails d={TRAILS} />
      <Token x={200} y={184} size={98} tilt={-6}>
        <Mascot />
      </Token>
      <Spacefarer animal="fox" tone={CORAL} pose={DIVE} x={116} y={124} size={74} tilt={20} />
      <Spacefarer
        animal="panda"
        tone={SKY}
        pose={DIVE}
        x={286}
        y={118}
        size={70}
        tilt={-20}
        mirrored
      />
      <Spacefarer animal="bunny" tone={SUN} pose={DIVE} x={100} y={220} size={68} tilt={-10} />
      <Spacefarer
        animal="cat"
        tone={MINT}
        pose={DIVE}
        x={304}
        y={202}
        size={62}
        tilt={-8}
        mirrored
      />
      <Die tone={SUN} count={3} x={202} y={94} size={42} tilt={18} />
      <Die tone={CORAL} count={5} x={180} y={269} size={42} tilt={-20} />
      <Die tone={SKY} count={4} x={232} y={262} size={34} tilt={24} />
      <Die tone={MINT} count={2} x={284} y={274} size={32} tilt={-28} />
    </svg>
  );
}
