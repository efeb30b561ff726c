import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { PINK, PURPLE } from "../../../../kit/art/palette";
import { Mirrored, Patch, Solid, Streak } from "../../../../kit/art/shapes";
import { Arms, Feet, type Pose, Teeth } from "./parts";

/** A ball of fur who is all ears. */
export function Echo({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Feet heel={46} tone={PURPLE} />
      <Mirrored>
        <path d="M26 55C6 48 1 26 4 4C24 7 41 18 44 38Z" fill={PURPLE.base} />
        <Patch d="M27 47C14 41 9 28 10 12C22 16 33 24 36 38Z" fill={PINK.base} />
        <Streak d="M16 22Q19 32 25 38" color={PINK.light} width={2.5} />
      </Mirrored>
      <Arms tone={PURPLE} d={happy ? "M26 70Q13 69 9 57" : "M26 69Q16 72 14 81"} />
      <Solid
        d="M41 33Q41 27 44 23L49 29Q52 23 58 21L58 32Q68 33 76 41L73 43Q80 47 83 54L78 55Q83 61 83 68L78 67Q80 75 77 81L73 78Q71 86 64 89L62 86Q56 91 50 91T38 86L36 89Q29 86 27 78L23 81Q20 75 22 67L17 68Q17 61 22 55L17 54Q20 47 27 43L24 41Q32 34 41 33Z"
        tone={PURPLE}
        lit={[38, 42]}
        shine="M35 41Q38 39 42 38.5"
      />
      <Cheeks y={68} spread={20} r={4.5} fill={PINK.base} />
      <Eye x={38.5} y={55} r={10} look={[0.4, 0]} laughing={laughing} />
      <Eye x={61.5} y={55} r={10} look={[-0.4, 0]} laughing={laughing} />
      <Smile y={happy ? 66 : 70} width={happy ? 23 : 20} open={happy} />
      <Mirrored>
        <Teeth d={happy ? "M41 66.5q.5 5.5 3 5.5t3-5Z" : "M42 72.5q0 5.5 2.5 6q2.5 0 3.5-3.5Z"} />
      </Mirrored>
    </>
  );
}
