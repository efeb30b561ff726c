import type { JSX } from "preact";
import type { MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Icon } from "../../kit/Icon";
import { offerOf } from "../shared/offers";
import { AirTank } from "./art/effects";
import { Cost } from "./Cost";
import { cardText } from "./card-text";
import { ItemFacts } from "./ItemFacts";
import { OfferButton } from "./OfferButton";
import { Overlay } from "./Overlay";
import { ItemBadge, Pictogram } from "./pictures";
import { RoomNeeded } from "./RoomNeeded";
import { blocksOf, itemsUnderfoot, stepsOf } from "./supplies";
import { priceOf, t } from "./words";

export const ITEM_VERBS = { settling: "drop", discarding: "discard", picking_up: "take" } as const;

interface ItemChoiceProps {
  table: Table<MarsView>;
  title: string;
  verb: (typeof ITEM_VERBS)[keyof typeof ITEM_VERBS];
  onAction(action: string): void;
}

/** Which item to put down, give up or pick up, and what else could be done. */
export function ItemChoice({ table, title, verb, onAction }: ItemChoiceProps): JSX.Element {
  const { view, offers } = table;
  const lying = itemsUnderfoot(view);
  const [vent, leave] = [offerOf(offers, "vent"), offerOf(offers, "leave")];
  // The rules let one pick up what has just been put down, which is seldom what is wanted.
  const wasJustDropped = verb === "take" && table.events.some(({ key }) => key === "dropped");
  return (
    <Overlay title={title}>
      {verb === "drop" && <p>{t(vent ? "heavy" : "heavy.no_vent", blocksOf(view.weight))}</p>}
      {vent && (
        <OfferButton offer={vent} class="mars-choice" onAction={onAction}>
          <Pictogram of={AirTank} />
          <span class="mars-choice-words">
            <b>{t("do.vent")} </b>
            {t("heavy.air_left", { steps: stepsOf(view.air, -priceOf(vent).minutes) })}{" "}
          </span>
          <Cost offer={vent} air={view.air} />
        </OfferButton>
      )}
      {(verb === "take" ? lying : view.items).map((item) => {
        const offer = offerOf(offers, `${verb} ${item.id}`);
        return (
          <OfferButton
            key={item.id}
            offer={offer}
            class={`mars-choice ${wasJustDropped ? "lesser" : ""}`}
            onAction={onAction}
          >
            <ItemBadge item={item} />
            <span class="mars-choice-words">
              <b>{cardText(item.name)}</b>
              <ItemFacts item={item} />
            </span>
            <span class="mars-choice-end" aria-hidden="true">
              {t(`do.${verb}`)}
              {verb === "take" && offer && <RoomNeeded offer={offer} air={view.air} />}
              {offer?.key === "offer.drop_too_little" && <small>{t("heavy.still")}</small>}
            </span>
          </OfferButton>
        );
      })}
      {leave && (
        <OfferButton
          offer={leave}
          class={`mars-choice ${wasJustDropped ? "" : "lesser"}`}
          rank={wasJustDropped ? 5 : 4}
          onAction={onAction}
        >
          <Icon name="close" />
          <b class="mars-choice-words">{t("do.leave")}</b>
        </OfferButton>
      )}
    </Overlay>
  );
}
