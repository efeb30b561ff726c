import type { JSX } from "preact";
import type { MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Icon } from "../../kit/Icon";
import { offerOf } from "../shared/offers";
import { Ruins } from "./art/scenes";
import { cardText } from "./card-text";
import { OfferButton } from "./OfferButton";
import { Overlay } from "./Overlay";
import { AbilityPicture, Effects, ItemBadge } from "./pictures";
import { RoomNeeded } from "./RoomNeeded";
import { itemsUnderfoot } from "./supplies";
import { t } from "./words";
import "./packing.css";

interface PackingProps {
  table: Table<MarsView>;
  onAction(action: string): void;
}

/** The artifacts of the ruins, lightest first. Each keeps its place when it is packed. */
export function Packing({ table: { view, offers }, onAction }: PackingProps): JSX.Element {
  const lying = itemsUnderfoot(view);
  const artifacts = [...lying, ...view.items].sort(
    (a, b) => a.weight - b.weight || a.id.localeCompare(b.id),
  );
  return (
    <Overlay title={t("packing")} scene={Ruins}>
      <div class="mars-packing">
        {artifacts.map((item) => {
          const offer = offerOf(offers, `take ${item.id}`);
          const isPacked = view.items.includes(item);
          return (
            <OfferButton key={item.id} class={isPacked ? "packed" : ""} {...{ offer, onAction }}>
              <ItemBadge item={item} />
              <b>{cardText(item.name)} </b>
              <span>{t("item.figures", { weight: item.weight, worth: item.worth })} </span>
              <span class="mars-packing-powers">
                {item.ability && (
                  <span title={t("item.gives", { ability: cardText(item.ability.name) })}>
                    <AbilityPicture picture={item.ability.picture} />
                    <span class="unseen">
                      {t("item.gives", { ability: cardText(item.ability.name) })}{" "}
                    </span>
                  </span>
                )}
                {item.use.length > 0 && <Effects effects={item.use} brief />}
              </span>
              <span class="mars-packing-price" aria-hidden={offer !== undefined}>
                {offer && <RoomNeeded offer={offer} air={view.air} />}
                {isPacked && <Icon name="check" />}
                {isPacked && <small>{t("packing.packed")}</small>}
                {!offer && !isPacked && offers.length > 0 && <small>{t("packing.left")}</small>}
              </span>
            </OfferButton>
          );
        })}
      </div>
      <div class="buttons">
        <OfferButton
          offer={offerOf(offers, "leave")}
          class={`button ${view.artifacts > 0 ? "sun" : "plain"}`}
          rank={view.artifacts > 0 ? 5 : 3}
          onAction={onAction}
        >
          <Icon name="play" />
          <span aria-hidden="true">{t("packing.go", { count: view.artifacts })}</span>
        </OfferButton>
      </div>
    </Overlay>
  );
}
