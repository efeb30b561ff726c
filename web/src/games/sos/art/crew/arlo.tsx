import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { CORAL, INK, MINT, SUN, WHITE } from "../../../../kit/art/palette";
import { Bead, oval, Patch, Solid, Sparkle, Tube } from "../../../../kit/art/shapes";
import { Arms, Feet, type Pose, Teeth } from "./parts";

/** One shut eye would read as a frown, so Arlo's lights up with a star instead. */
function StarryEye(): JSX.Element {
  return (
    <g class="eye">
      <circle cx="50" cy="47" r="17" fill={WHITE} stroke-width="2.5" />
      <Patch d={oval(50, 46, 12.5)} fill={INK} />
      <Sparkle x={49.5} y={45.5} r={10.5} fill={SUN.base} />
      <Patch d={oval(56, 52, 1.6)} fill={WHITE} />
    </g>
  );
}

/** Round and curious, with one huge eye. */
export function Arlo({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Feet heel={45} tone={CORAL} />
      <Arms tone={CORAL} d={happy ? "M22 58Q10 52 8 37" : "M22 58Q11 61 9 72"} />
      <Tube d="M49 25Q47 13 57 10" color={CORAL.base} width={2.5} />
      <Bead x={61} y={9} r={6.5} tone={SUN} />
      <Solid d={oval(50, 56, 35, 33)} tone={CORAL} lit={[32, 32]} shine="M23 47Q25 38 32 33" />
      <Cheeks y={66} spread={23} fill="#ffa3ad" />
      {laughing ? <StarryEye /> : <Eye x={50} y={48} r={17} iris={MINT.shade} look={[0.2, 0]} />}
      <Smile y={happy ? 69 : 72} width={23} open={happy} />
      <Teeth d={happy ? "M51.5 70v4.5h5.5v-5Z" : "M51 77.5l1 4.5 5.5-1.5-.5-5Z"} />
    </>
  );
}
