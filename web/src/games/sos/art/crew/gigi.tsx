import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { CREAM, PINK, type Tone, WHITE } from "../../../../kit/art/palette";
import { Mirrored, oval, Patch, Solid } from "../../../../kit/art/shapes";
import { Arms, Feet, type Pose } from "./parts";

const STEM: Tone = { base: "#ffe3f0", shade: "#f9b8d9", light: WHITE };

/** A shy mushroom under a wide cap. */
export function Gigi({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Feet heel={47} tone={PINK} />
      <Arms tone={STEM} d={happy ? "M30 73Q17 72 11 60" : "M30 70Q20 72 18 80"} />
      <Solid
        d="M31 42C27 54 24 66 25 76Q27 90 50 90T75 76C76 66 73 54 69 42Z"
        tone={STEM}
        lit={[32, 66]}
      />
      <Solid
        d="M3 40C4 20 26 5 50 5S96 20 97 40Q97 51 82 50Q50 44 18 50Q3 51 3 40Z"
        tone={PINK}
        lit={[32, 14]}
      >
        <Patch
          d={
            oval(49, 19, 10, 7.5) +
            oval(22, 32, 8, 7) +
            oval(77, 30, 8, 7) +
            oval(42, 37, 4.5, 3.5) +
            oval(61, 37, 3.5, 3) +
            oval(30, 18, 3, 2.5) +
            oval(68, 16, 3, 2.5)
          }
          fill={CREAM.base}
        />
      </Solid>
      <Cheeks y={74} spread={17} r={4.5} fill={PINK.base} />
      <Eye x={39.5} y={62} r={8.5} look={[0.3, 0]} laughing={laughing} />
      <Eye x={60.5} y={62} r={8.5} look={[-0.3, 0]} laughing={laughing} />
      {!laughing && (
        <Mirrored>
          <path d="M32.5 57l-3-2.5" stroke-width="2" />
        </Mirrored>
      )}
      <Smile y={happy ? 71 : 76} width={happy ? 18 : 12} open={happy} />
    </>
  );
}
