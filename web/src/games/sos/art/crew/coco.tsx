import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { CORAL, ORANGE } from "../../../../kit/art/palette";
import { box, oval, Patch, Solid, Tube } from "../../../../kit/art/shapes";
import { Arms, Feet, type Pose, Teeth } from "./parts";

/** A buck-toothed box with eyes on stalks. */
export function Coco({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Feet heel={43} tone={ORANGE} />
      <Arms tone={ORANGE} d={happy ? "M20 63Q8 62 8 45" : "M20 60Q8 60 8 74"} />
      <Tube d="M38 42Q38 30 32 22M62 42Q62 30 68 20" color={ORANGE.base} width={5} />
      <Solid d={box(17, 39, 66, 48, 10)} tone={ORANGE} lit={[22, 42]} shine="M24 52Q24 46 31 46" />
      {laughing && <path d={oval(30, 19, 13) + oval(70, 15.5, 13)} fill={ORANGE.base} />}
      <Eye x={30} y={19} r={laughing ? 10 : 13} look={[0.6, 0.3]} laughing={laughing} />
      <Eye x={70} y={15.5} r={laughing ? 10 : 13} look={[-0.4, 0.5]} laughing={laughing} />
      <Cheeks y={66} spread={24} fill={CORAL.base} />
      <Patch d={oval(66, 47, 2) + oval(73, 50, 1.5) + oval(72, 45, 1.2)} fill={ORANGE.shade} />
      {happy ? <Smile y={55} width={34} open /> : <path d="M32 57Q50 72 68 57" />}
      <Teeth d={happy ? "M43 56v7h14v-7ZM50 56v7" : "M43 64v8h14v-8Q50 66 43 64ZM50 65v7"} />
    </>
  );
}
