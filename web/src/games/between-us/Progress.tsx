import type { JSX } from "preact";
import type { BetweenUsView } from "../../client/generated/wire";
import { Character, Home } from "./Character";
import { progressOf, travellerOf } from "./sides";
import { t } from "./words";
import "./progress.css";

/** A player's own traveller, as far along a road to her own goal as it has come. */
export function Progress({ view, seat }: { view: BetweenUsView; seat: number }): JSX.Element {
  const traveller = travellerOf(view, seat);
  const { side, needed } = traveller;
  return (
    <span
      class="between-progress"
      dir="ltr"
      role="img"
      aria-label={t("needs", { needed })}
      style={{ "--progress": progressOf(traveller, view) }}
    >
      <span class="between-road">
        <Character of={traveller} />
      </span>
      <Home side={side} />
      <span class="between-needed">{needed}</span>
    </span>
  );
}
