import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { BetweenUsView } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { chirp } from "../../kit/sound";
import { announce } from "../../kit/speech";
import { TapMe } from "../../kit/TapMe";
import { listOf } from "../../kit/words";
import { Character, Face, Home } from "./Character";
import { SIDES, travellerOf } from "./sides";
import { t } from "./words";
import "./introductions.css";

const GREETING_GAP_SECONDS = 0.6;

interface IntroductionsProps {
  table: Table<BetweenUsView>;
  onClose(): void;
}

/** Each player's traveller, on the way to her home, in the order of turns. */
export function Introductions({ table, onClose }: IntroductionsProps): JSX.Element {
  const { view, seats } = table;
  const own = table.you.seats.length === 1 ? table.you.seats[0] : undefined;
  useEffect(() => {
    for (const [place, one] of SIDES.entries()) chirp(one, "hello", place * GREETING_GAP_SECONDS);
    const side = own === undefined ? "several" : travellerOf(view, own).side;
    // After the page's own first words, which would cut it short.
    const timer = setTimeout(() => announce(t("order.spoken", { side })));
    return () => clearTimeout(timer);
  }, []);
  const inOrder = [...view.travellers.entries()].sort(([, a], [, b]) => a.place - b.place);
  const footer = (
    <Button icon="play" tone="sun" big autofocus onClick={onClose}>
      {t("order.go")}
      <TapMe />
    </Button>
  );
  return (
    <Dialog title={t("order.title")} isBrief onClose={onClose} footer={footer}>
      <ol class="between-introductions" dir="ltr" tabindex={0}>
        {inOrder.map(([seat, traveller]) => (
          <li
            key={seat}
            class={`${traveller.side} ${seat === own ? "own" : ""}`}
            style={{ "--place": traveller.place }}
          >
            <span class="between-who">
              <Face seats={seats} seat={seat} />
              <bdi translate={false}>{seats[seat]?.name}</bdi>
            </span>
            <span class="unseen">
              {t("order.rolled", {
                side: t(traveller.side),
                count: traveller.order_rolls.length,
                faces: listOf(traveller.order_rolls),
              })}
            </span>
            <span class="between-stroll">
              <i class="track-block" />
              <i class="track-block" />
              <i class="track-block" />
              <span class="between-stroller">
                <Character of={traveller} />
                <Face seats={seats} seat={seat} />
              </span>
            </span>
            <Home side={traveller.side} seats={seats} owners={[seat]} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
