import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { GREEN, MINT } from "../../../../kit/art/palette";
import { Bead, Patch, Solid } from "../../../../kit/art/shapes";
import { Arms, Feet, type Pose } from "./parts";

/** Tall, bubbly and watching three things at once. */
export function Fizz({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Feet heel={44} tone={GREEN} />
      <Arms tone={GREEN} d={happy ? "M29 60Q15 55 12 39" : "M29 57Q16 58 10 68"} />
      <Solid
        d="M50 3C58 3 61 14 66 28C71 43 80 60 84 75Q87 89 70 89H30Q13 89 16 75C20 60 29 43 34 28C39 14 42 3 50 3Z"
        tone={GREEN}
        lit={[38, 40]}
        shine="M45 15Q46 11 49 9.5"
      />
      <Patch d="M35 87.5C36 76 64 76 65 87.5Z" fill={GREEN.light} />
      <Cheeks y={64} spread={20} r={4.5} />
      <Eye x={50} y={30} r={9} look={[0, -0.5]} laughing={laughing} />
      <Eye x={39} y={49} r={9} look={[-0.3, 0.2]} laughing={laughing} />
      <Eye x={61} y={49} r={9} look={[0.3, 0.2]} laughing={laughing} />
      <Smile y={happy ? 60 : 65} width={happy ? 22 : 18} open={happy} />
      <g stroke-width="2">
        <Bead x={75} y={20} r={4.5} tone={MINT} />
        <Bead x={83} y={9} r={3} tone={MINT} />
      </g>
    </>
  );
}
