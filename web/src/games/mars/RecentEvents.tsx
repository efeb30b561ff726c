import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MarsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say } from "../../client/wording";
import { EFFECTS } from "./art/effects";
import { ItemFacts } from "./ItemFacts";
import { ItemBadge, ItemPicture, Pictogram, placeOf } from "./pictures";
import { paramsOf } from "./words";
import "./recent-events.css";

const SHOWN_MS = 4500;
/** When another card follows at once, it waits for this long: see event-card.css. */
const SHOWN_BEFORE_A_CARD_MS = 2200;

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
  vented: "lose_air",
  nothing_to_lose: "nothing",
  no_item_left: "nothing",
  no_room: "nothing",
  no_way: "nothing",
};

export function isNotable(event: Sentence): boolean {
  return event.key in NOTABLE;
}

/** What the last action brought, for a moment. A screen reader hears it from the page. */
export function RecentEvents({ table }: { table: Table<MarsView> }): JSX.Element {
  const [fadedSeq, setFadedSeq] = useState(0);
  useEffect(() => {
    const shownMs = table.view.phase === "reading" ? SHOWN_BEFORE_A_CARD_MS : SHOWN_MS;
    const timer = setTimeout(() => setFadedSeq(table.seq), shownMs);
    return () => clearTimeout(timer);
  }, [table.seq]);
  const events = fadedSeq === table.seq ? [] : table.events.filter(isNotable);
  return (
    <div class="mars-recent-events" aria-hidden="true">
      {events.map((event, place) => (
        <p key={`${table.seq} ${place}`}>
          <RecentEvent event={event} view={table.view} />
        </p>
      ))}
    </div>
  );
}

function RecentEvent({ event, view }: { event: Sentence; view: MarsView }): JSX.Element {
  const found = view.items.find(({ id }) => id === paramsOf(event, "found_item")?.id);
  return (
    <>
      {found ? <ItemBadge item={found} /> : <EventPicture event={event} />}
      <span>
        {say(event)}
        {found && <ItemFacts item={found} />}
      </span>
    </>
  );
}

export function EventPicture({ event }: { event: Sentence }): JSX.Element | null {
  const picture = paramsOf(event, "found_item", "found_ship", "landed")?.picture ?? "";
  if (event.key === "found_item") return <ItemPicture picture={picture} />;
  const drawing = EFFECTS[NOTABLE[event.key] ?? ""] ?? placeOf(picture).Landmark;
  return <Pictogram of={drawing} />;
}
