import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Art } from "../../kit/Art";
import { Placed } from "../../kit/art/lid";
import { animate, useChange } from "../../kit/motion";
import type { Spot } from "../../kit/Token";
import { Crack, Gash, Plaster } from "./art/damage";
import { Pinned } from "./Pinned";
import { towards } from "./polar";
import type { Fault } from "./repairs";
import "./repair.css";

/** A plaster sets off when the step that won it has landed. */
const STEP_MS = 380;
const FLIGHT_MS = 560;
export const MENDED_AFTER_MS = STEP_MS + FLIGHT_MS;

/** Some damage, and the plaster that flies to it `from` where the two aliens met. */
export function Repair({ damage, mender, from }: Fault & { from: Spot }): JSX.Element {
  const plaster = useRef<HTMLSpanElement>(null);
  useChange(mender, () => {
    const away = towards(damage.at, from);
    const path = [
      { transform: `${away(1)} rotate(-360deg) scale(0)` },
      { transform: `${away(0.8)} rotate(-300deg) scale(2.4)`, offset: 0.3 },
      { transform: `${away(0)} rotate(0deg) scale(2)`, offset: 0.85 },
      { transform: `${away(0)} rotate(0deg) scale(1)` },
    ];
    animate(plaster.current, path, { delay: STEP_MS, duration: FLIGHT_MS, fill: "backwards" });
  });
  const isMended = mender !== undefined;
  const place = { x: 50, y: 50, tilt: damage.degrees };
  return (
    <Pinned at={damage.at} size={9} seat={mender} class={`sos-repair ${isMended ? "mended" : ""}`}>
      <Art>
        <Placed {...place} size={100}>
          {damage.kind === "gash" ? <Gash /> : <Crack />}
        </Placed>
      </Art>
      {isMended && (
        <span ref={plaster}>
          <Art>
            <Placed {...place} size={damage.kind === "gash" ? 90 : 74}>
              <Plaster />
            </Placed>
          </Art>
        </span>
      )}
    </Pinned>
  );
}
