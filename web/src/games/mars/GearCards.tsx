import type { JSX } from "preact";
import type { MarsAbility, MarsAir, MarsItem, SeatOffer } from "../../client/generated/wire";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Pointer } from "../../kit/Pointer";
import { offerOf } from "../shared/offers";
import { Cost } from "./Cost";
import { cardText } from "./card-text";
import { ItemFacts } from "./ItemFacts";
import { AbilityPicture, ItemBadge } from "./pictures";
import { t } from "./words";

export function AbilityCard({
  ability,
  onClose,
}: {
  ability: MarsAbility;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={cardText(ability.name)} class="mars-card" onClose={onClose}>
      <AbilityPicture picture={ability.picture} />
      <p class="quiet">{cardText(ability.text)}</p>
      {ability.power && <p>{t(`power.${ability.power}`)}</p>}
      <p>{t("ability.help")}</p>
    </Dialog>
  );
}

interface ItemCardProps {
  item: MarsItem;
  air: MarsAir;
  offers: SeatOffer[];
  hinted?: string;
  onAction(action: string): void;
  onClose(): void;
}

export function ItemCard({
  item,
  air,
  offers,
  hinted,
  onAction,
  onClose,
}: ItemCardProps): JSX.Element {
  const buttons = (["drop", "use"] as const).flatMap((verb) => {
    const offer = offerOf(offers, `${verb} ${item.id}`);
    if (!offer) return [];
    const choose = (): void => {
      onClose();
      onAction(offer.action);
    };
    return (
      <Button key={verb} tone={verb === "use" ? "sun" : "plain"} onClick={choose}>
        {t(`do.${verb}`)}
        <Cost offer={offer} air={air} />
      </Button>
    );
  });
  const footer = buttons.length > 0 ? buttons : <p class="quiet">{t("item.later")}</p>;
  return (
    <Dialog title={cardText(item.name)} class="mars-card" onClose={onClose} footer={footer}>
      <ItemBadge item={item} />
      <p class="quiet">{cardText(item.text)}</p>
      <p>{t(item.weightless ? "item.weightless" : "item.weighs", { weight: item.weight })}</p>
      <ItemFacts item={item} />
      {hinted === `use ${item.id}` && <Pointer selector=".mars-card .button.sun" taps />}
    </Dialog>
  );
}
