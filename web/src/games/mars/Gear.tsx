import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MarsAbility, MarsItem, MarsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { readAloud } from "../../kit/speech";
import { isOffered } from "../shared/offers";
import { cardText } from "./card-text";
import { AbilityCard, ItemCard } from "./GearCards";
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
  const canUse = ({ id }: MarsItem): boolean => isOffered(offers, `use ${id}`);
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
