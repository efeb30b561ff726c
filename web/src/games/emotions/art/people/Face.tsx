import type { JSX } from "preact";
import {
  CORAL,
  CREAM,
  GREEN,
  ORANGE,
  PINK,
  SKY,
  STEEL,
  STONE,
  SUN,
  type Tone,
} from "../../../../kit/art/palette";
import { Inked, oval, Solid } from "../../../../kit/art/shapes";
import { Lines, Lips, Rosy } from "./featureParts";
import { FEATURES } from "./features";
import type { FaceName } from "./feelings";
import { MARKS } from "./marks";
import { At, OUTLINE } from "./pen";

type Colors = Pick<Tone, "base" | "shade">;

const COLORS: Record<FaceName, Colors> = {
  happy: SUN,
  sad: { base: "#5aaeff", shade: SKY.shade },
  angry: CORAL,
  scared: { base: "#b296fa", shade: "#9172e8" },
  surprised: ORANGE,
  disgusted: { base: "#9be05a", shade: GREEN.shade },
  proud: { base: "#3ad6c8", shade: "#1fb0ab" },
  embarrassed: { base: "#ffa9d4", shade: PINK.base },
  calm: { base: "#c4f3e2", shade: "#92dcc4" },
  tired: { base: "#b4bbe8", shade: "#9098d2" },
  excited: { base: "#f57be8", shade: "#d657cf" },
  worried: { base: "#e3cdfb", shade: "#c4a5ec" },
  jealous: { base: "#bcc55c", shade: "#9aa540" },
  lonely: { base: "#9dbfd4", shade: "#799fba" },
  confused: { base: "#e8c28c", shade: "#cfa063" },
  loved: { base: "#ffc2c2", shade: "#f79aa4" },
  bored: { base: STONE.light, shade: STONE.base },
  shy: { base: "#ffd9b8", shade: "#f5b78e" },
  plain: { base: CREAM.base, shade: STEEL.base },
};

/** A head for the picture menu: the contents of a 100 by 100 SVG. */
export function Face({ feeling }: { feeling: FaceName }): JSX.Element {
  // People look calm with open eyes, but on its own that would pass for happy.
  const Features = feeling === "calm" ? Serene : FEATURES[feeling];
  const Marks = MARKS[feeling];
  return (
    <Inked transform="translate(50 51) scale(1.2)">
      <g stroke-width={OUTLINE}>
        <Solid d={oval(0, 1, 34.5)} tone={{ ...CREAM, ...COLORS[feeling] }} lit={[-12, -22]} />
        <At y={-2} scale={1.04}>
          <Features />
        </At>
        {Marks && <Marks />}
      </g>
    </Inked>
  );
}

function Serene(): JSX.Element {
  return (
    <>
      <Rosy />
      <Lines of="closedEyes" />
      <Lips d="M-6 17q6 5 12 0" />
    </>
  );
}
