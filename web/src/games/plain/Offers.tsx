import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatOffer } from "../../client/generated/wire";
import { say } from "../../client/wording";
import { TextField } from "../../kit/fields";
import { playButton } from "../../kit/focus";
import { play } from "../../kit/sound";
import { ConfirmOffer } from "../shared/ConfirmOffer";
import { useUntilNextMove } from "../shared/moves";
import { t } from "./words";

const MOST_LARGE = 4;
const MOST_WITHOUT_SEARCH = 24;

interface OffersProps {
  table: { seq: number };
  name: string;
  offers: SeatOffer[];
  onPick(offer: SeatOffer): void;
}

export function Offers({ table, name, offers, onPick }: OffersProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [asked, setAsked] = useUntilNextMove<SeatOffer | null>(table, null);
  const hasSearch = offers.length > MOST_WITHOUT_SEARCH;
  const words = hasSearch ? search.toLowerCase().split(" ") : [];
  const shown = labelled(offers).filter(({ offer, label }) =>
    words.every((word) => `${label} ${offer.action}`.toLowerCase().includes(word)),
  );

  function pick(offer: SeatOffer): void {
    play("pick");
    setSearch("");
    setAsked(null);
    onPick(offer);
  }

  return (
    <section class="plain-offers" aria-label={t("offers", { name })}>
      {hasSearch && (
        <TextField
          label={t("offers.find", { count: offers.length })}
          value={search}
          onChange={setSearch}
        />
      )}
      <div class={`plain-buttons ${offers.length > MOST_LARGE ? "" : "few"}`}>
        {shown.map(({ offer, label }) => (
          <button
            key={offer.action}
            type="button"
            class="button"
            data-action={offer.action}
            onClick={() => (offer.warning_sentence ? setAsked(offer) : pick(offer))}
            onFocus={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
            {...playButton(1)}
          >
            {label}
          </button>
        ))}
        {shown.length === 0 && <p role="status">{t("offers.none")}</p>}
      </div>
      {asked && (
        <ConfirmOffer offer={asked} onSure={() => pick(asked)} onClose={() => setAsked(null)} />
      )}
    </section>
  );
}

/** Offers that have the same words are told apart by their actions. */
function labelled(offers: SeatOffer[]): { offer: SeatOffer; label: string }[] {
  const counts = new Map<string, number>();
  for (const label of offers.map(say)) counts.set(label, (counts.get(label) ?? 0) + 1);
  return offers.map((offer) => {
    const [label, action] = [say(offer), offer.action];
    return { offer, label: counts.get(label) === 1 ? label : t("offers.twin", { label, action }) };
  });
}
