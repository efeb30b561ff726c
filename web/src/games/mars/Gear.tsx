import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type {
  MarsAbility,
  MarsAir,
  MarsItem,
  MarsView,
  SeatOffer,
} from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Pointer } from "../../kit/Pointer";
import { readAloud } from "../../kit/speech";
import { Cost } from "./Cost";
import { cardText } from "./card-text";
import { ItemFacts } from "./ItemFacts";
import { AbilityPicture, ItemBadge } from "./pictures";
import { t } from "./words";
import "./gear.css";

interface GearProps {
  table: Table<MarsView>;
  hinted?: string;
  onAction(action: string): void;
}

/** The suit's abilities and the pack's items. Each opens its card. */
export function Gear({ table, hinted, onAction }: GearProps): JSX.Element {
  const { view, offers } = table;
  const [opened, setOpened] = useState<{ ability?: MarsAbility; item?: string }>({});
  const item = view.items.find(({ id }) => id === opened.item);
  const close = (): void => setOpened({});
  const open = (card: MarsAbility | MarsItem): void => {
    setOpened("weight" in card ? { item: card.id } : { ability: card });
    readAloud(`${cardText(card.name)}. ${cardText(card.text)}`);
  };
  const canUse = ({ id }: MarsItem): boolean => offers.some((one) => one.action === `use ${id}`);
  return (
    <div class="dock mars-gear">
      <ul class="mars-suit" aria-label={t("suit")}>
        {view.abilities.map((ability) => (
          <li key={ability.id}>
            <button type="button" onClick={() => open(ability)}>
              <AbilityPicture picture={ability.picture} />
              <bdi>{cardText(ability.name)}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <ul class="mars-pack" aria-label={t("pack")}>
        {view.items.map((one) => (
          <li key={one.id}>
            <button
              type="button"
              class={canUse(one) ? "usable" : undefined}
              data-item={one.id}
              onClick={() => open(one)}
            >
              <ItemBadge item={one} />
              <bdi>{cardText(one.name)}</bdi>
              <span class="unseen">
                {t("item.figures", { weight: one.weight, worth: one.worth })}
              </span>
            </button>
          </li>
        ))}
        {view.items.length === 0 && <li class="mars-pack-empty">{t("pack.empty")}</li>}
      </ul>
      {opened.ability && <AbilityCard ability={opened.ability} onClose={close} />}
      {item && <ItemCard {...{ item, offers, hinted, onAction }} air={view.air} onClose={close} />}
    </div>
  );
}

function AbilityCard({ ability, onClose }: { ability: MarsAbility; onClose(): void }): JSX.Element {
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

function ItemCard({ item, air, offers, hinted, onAction, onClose }: ItemCardProps): JSX.Element {
  const buttons = (["drop", "use"] as const).flatMap((verb) => {
    const offer = offers.find(({ action }) => action === `${verb} ${item.id}`);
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
