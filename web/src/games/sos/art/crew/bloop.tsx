import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { PINK, SKY } from "../../../../kit/art/palette";
import { Mirrored, Solid, Tube } from "../../../../kit/art/shapes";
import type { Pose } from "./parts";

/** A dreamy jellyfish. */
export function Bloop({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Mirrored>
        <Tube color={SKY.shade} d="M43 58C37 70 48 76 43 85Q40 92 35 92" />
        <Tube color={SKY.base} d="M30 58C25 66 32 72 26 80Q22 85 17 83" />
        <Tube
          color={SKY.base}
          width={6}
          d={happy ? "M22 54C4 52 13 38 7 28" : "M22 55C16 58 18 68 7 67"}
        />
      </Mirrored>
      <path
        d="M18 50C11 60 22 67 29 61Q36 69 43 62Q50 69 57 62Q64 69 71 61C78 67 89 60 82 50Z"
        fill={SKY.light}
      />
      <Solid
        d="M17 46C15 20 29 4 50 4S85 20 83 46Q83 57 50 57T17 46Z"
        tone={SKY}
        lit={[30, 18]}
        shine="M26 23Q30 14 39 11"
      />
      <Cheeks y={44} spread={23} fill={PINK.base} />
      <Eye x={37} y={32} r={9.5} look={[0.5, -0.3]} laughing={laughing} />
      <Eye x={63} y={32} r={9.5} look={[0.1, -0.3]} laughing={laughing} />
      <Smile y={happy ? 41 : 46} width={happy ? 17 : 12} open={happy} />
    </>
  );
}
