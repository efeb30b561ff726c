import type { JSX } from "preact";
import type { MarsItem } from "../../client/generated/wire";
import { ArtifactMark } from "./art/effects";
import { cardText } from "./card-text";
import { AbilityPicture, Effects, Pictogram } from "./pictures";
import { t } from "./words";

/** What an item is good for. */
export function ItemFacts({ item }: { item: MarsItem }): JSX.Element {
  return (
    <span class="mars-effects">
      {item.artifact && (
        <span>
          <Pictogram of={ArtifactMark} />
          {t("item.artifact", { worth: item.worth })}{" "}
        </span>
      )}
      {item.ability && (
        <span>
          <AbilityPicture picture={item.ability.picture} />
          {t("item.gives", { ability: cardText(item.ability.name) })}{" "}
        </span>
      )}
      {item.trips_left !== null && <span>{t("item.trips", { trips: item.trips_left })} </span>}
      {item.use.length > 0 && (
        <span>
          {t("item.use")} <Effects effects={item.use} />
        </span>
      )}
    </span>
  );
}
