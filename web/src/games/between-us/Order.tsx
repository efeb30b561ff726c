import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { BetweenUsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Die } from "../../kit/Die";
import { announce } from "../../kit/speech";
import { TapMe } from "../../kit/TapMe";
import { listOf } from "../../kit/words";
import { Character } from "./Character";
import { t } from "./words";
import "./order.css";

/** The roll for the order of turns, and who became what. */
export function Order({
  table,
  onClose,
}: {
  table: Table<BetweenUsView>;
  onClose(): void;
}): JSX.Element {
  const { travellers, faces } = table.view;
  const [own = -1, another] = table.you.seats;
  const side = (another === undefined && travellers[own]?.side) || "several";
  useEffect(() => {
    // After the page's own first words, which would cut it short.
    const timer = setTimeout(() => announce(t("order.spoken", { side })));
    return () => clearTimeout(timer);
  }, []);
  const inOrder = travellers.map((traveller, seat) => ({ traveller, seat }));
  inOrder.sort((a, b) => a.traveller.place - b.traveller.place);
  const footer = (
    <Button icon="play" tone="sun" big autofocus onClick={onClose}>
      {t("order.go")}
      <TapMe />
    </Button>
  );
  return (
    <Dialog title={t("order.title")} onClose={onClose} footer={footer}>
      <ol class="turn-order" tabindex={0}>
        {inOrder.map(({ traveller, seat }) => (
          <li key={seat} style={{ "--place": traveller.place }}>
            <Avatar of={table.seats[seat] ?? {}} seat={seat} />
            <span class="turn-order-name">
              <bdi>{table.seats[seat]?.name}</bdi>
              <small>{t(traveller.side)}</small>
            </span>
            <span class="turn-order-dice">
              {traveller.order_rolls.map((face, place) => (
                <Die key={place} face={face} others={faces} />
              ))}
            </span>
            <span class="unseen">
              {t("order.rolled", {
                count: traveller.order_rolls.length,
                faces: listOf(traveller.order_rolls),
              })}
            </span>
            <Character of={traveller} mood="glad" />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
