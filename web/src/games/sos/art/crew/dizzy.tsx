import type { JSX } from "preact";
import { Cheeks, Eye, Smile } from "../../../../kit/art/face";
import { BLUSH, CORAL, SUN } from "../../../../kit/art/palette";
import { Solid } from "../../../../kit/art/shapes";
import type { Pose } from "./parts";

/** A star who has turned one cartwheel too many. */
export function Dizzy({ happy, laughing }: Pose): JSX.Element {
  return (
    <>
      <Solid
        d={
          happy
            ? "M44 8Q50-1 56 8L66 30L88 21Q100 18 95 30L77 62L84 88Q86 99 75 95L50 82L25 95Q14 99 16 88L23 62L5 30Q0 18 12 21L34 30Z"
            : "M44 8Q50-1 56 8L67 29L91 34Q101 37 94 45L77 63L81 88Q82 99 72 95L50 83L28 95Q18 99 19 88L23 63L6 45Q-1 37 9 34L33 29Z"
        }
        tone={SUN}
        lit={[38, 38]}
        shine="M43 25L49 14"
      />
      <Cheeks y={62} spread={19} fill={CORAL.base} r={4.5} />
      <Eye x={38} y={48} r={10.5} look={[0.7, 0.2]} laughing={laughing} />
      <Eye x={62} y={49} r={8.5} look={[-0.6, -0.5]} laughing={laughing} />
      {!happy && <path d="M50 68.5c0 9 10 7 7-2.5Z" fill={BLUSH} stroke-width="2" />}
      <Smile y={happy ? 58 : 64} width={happy ? 22 : 18} open={happy} />
    </>
  );
}
