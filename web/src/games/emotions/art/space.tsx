import type { JSX } from "preact";
import { Sky } from "../../../kit/art/lid";
import { CREAM } from "../../../kit/art/palette";
import { oval } from "../../../kit/art/shapes";

/** Arithmetic scatters them. They are only dots, so that no child counts one as a square. */
const STARS = Array.from({ length: 170 }, (_, i) =>
  oval((i * i * 37 + i * 151) % 401, (i * i * 11 + i * 89) % 307, 0.25 + (i % 4) * 0.14),
).join("");

/** Behind the whole page, in the colours of the box's lid. */
export const SPACE: JSX.Element = (
  <svg
    class="backdrop"
    viewBox="0 0 400 300"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <Sky
      id="emotions-space"
      colors={["#17124a", "#262077", "#3b2889"]}
      glow={{ x: 330, y: 290, r: 230, color: "#9445a6" }}
    />
    <path d={STARS} fill={CREAM.base} opacity=".55" />
  </svg>
);
