import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FlipOutView } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { play } from "../../../kit/sound";
import type { EndingProps } from "../../shared/game";
import { WholeMascot } from "../art/whole-mascot";
import { Coin, NUMBERS } from "../pieces";
import { EndingFrame } from "../stage/Scenery";
import { PINK_MOON } from "./scenery";
import { Towers } from "./Towers";
import "./ending.css";

const BUILDING_SECONDS = 1.6;

/** The towers go up token by token, while the alien somersaults through a juggle of coins. */
export function Scene({ table }: EndingProps<FlipOutView>): JSX.Element {
  useEffect(() => {
    const most = Math.max(...table.view.taken.map((tokens) => tokens.length));
    for (let level = 0; level < most; level++)
      play("count", (level / most) * BUILDING_SECONDS, level);
  }, []);
  return (
    <EndingFrame scenery={PINK_MOON} hasWinner={Boolean(table.outcome)}>
      <div class="juggler">
        <span class="juggler-alien">
          <Art>
            <WholeMascot mood="happy" />
          </Art>
        </span>
        <span class="juggler-ring">
          {NUMBERS.map((number) => (
            <span key={number} style={{ "--place": number }}>
              <Coin number={number} />
            </span>
          ))}
        </span>
      </div>
      <div
        class="tower-show"
        style={{ "--seats": table.seats.length, "--building": `${BUILDING_SECONDS}s` }}
      >
        <Towers table={table} />
      </div>
    </EndingFrame>
  );
}
