import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MarsView, Sentence } from "../../generated/wire";
import type { Table } from "../../kit/game";
import { EFFECTS } from "./art/effects";
import { ItemPicture, Pictogram, placeOf } from "./pictures";
import "./happenings.css";

const SHOWN_MS = 4000;

/** The events that would be missed without the story, and the effect whose picture each has. */
const NOTABLE: Record<string, string> = {
  found_item: "",
  found_ship: "",
  buggy_spent: "discard_one",
  storm: "return_tiles",
  stuck: "skip_move",
  lost_items: "discard_all",
  lost_ability: "discard_ability",
  gained_air: "gain_air",
  lost_air: "lose_air",
  nothing_to_lose: "nothing",
  no_item_left: "nothing",
  no_room: "nothing",
  no_way: "nothing",
};

export function isNotable(event: Sentence): boolean {
  return event.key in NOTABLE;
}

/** What the last action brought, for a moment. A screen reader hears it from the shell. */
export function Happenings({ table }: { table: Table<MarsView> }): JSX.Element {
  const [fadedSeq, setFadedSeq] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setFadedSeq(table.seq), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [table.seq]);
  const events = fadedSeq === table.seq ? [] : table.events.filter(isNotable);
  return (
    <div class="mars-happenings" aria-hidden="true">
      {events.map((event, place) => (
        <p key={`${table.seq} ${place}`}>
          <EventPicture event={event} />
          {event.message}
        </p>
      ))}
    </div>
  );
}

export function EventPicture({ event }: { event: Sentence }): JSX.Element | null {
  const picture = String(event.params.picture);
  if (event.key === "found_item") return <ItemPicture picture={picture} />;
  const drawing = EFFECTS[NOTABLE[event.key] ?? ""] ?? placeOf(picture).Landmark;
  return <Pictogram of={drawing} />;
}
