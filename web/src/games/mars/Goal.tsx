import type { JSX } from "preact";
import type { MarsView } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { direction } from "../shared/geometry";
import { ArtifactMark } from "./art/effects";
import { whereFrom } from "./descriptions";
import { Pictogram, placeOf } from "./pictures";
import { isAt } from "./sides";
import { Worth } from "./Worth";
import { t } from "./words";
import "./goal.css";

/** A socket for each artifact that is needed, and one for the ship. Each lights when it is found. */
export function Goal({ view }: { view: MarsView }): JSX.Element {
  const { artifacts: have, artifacts_needed: need } = view;
  const ship = view.tiles.find((tile) => tile.ship);
  return (
    <p class="mars-goal">
      {Array.from({ length: need }, (_, place) => (
        <span key={place} class={`mars-socket artifact ${place < have ? "found" : ""}`}>
          <Pictogram of={ArtifactMark} />
        </span>
      ))}
      <span class="unseen">{t("goal", { have, need })}</span>
      {view.is_scored && (
        <>
          <Worth key={view.worth} points={view.worth} />
          <span class="unseen">{t("goal.worth", { worth: view.worth })}</span>
        </>
      )}
      <span class={`mars-socket ship ${ship ? "found" : ""}`}>
        <Pictogram of={placeOf("ship").Landmark} />
        {ship && !isAt(ship, view) && (
          <span class="mars-bearing" style={{ rotate: `${direction(view, ship)}rad` }}>
            <Icon name="arrow" />
          </span>
        )}
      </span>
      <span class="unseen">
        {ship ? t("map.ship", { where: whereFrom(view, ship) }) : t("goal.ship_unfound")}
      </span>
    </p>
  );
}
