import type { JSX } from "preact";
import type { MarsAir, MarsEvent, MarsOutcome, SeatOffer } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { Star } from "../../kit/Star";
import { CARD_BACK } from "./art/card-back";
import { Cost } from "./Cost";
import { OfferButton, Overlay } from "./Overlay";
import { AbilityPicture, Effects, sceneOf } from "./pictures";
import { t } from "./words";
import "./event-card.css";

interface EventCardProps {
  event: MarsEvent;
  air: MarsAir;
  offers: SeatOffer[];
  onAction(action: string): void;
}

/** The card that has been drawn. Outcomes that apply are buttons, and the rest say why not. */
export function EventCard({ event, air, offers, onAction }: EventCardProps): JSX.Element {
  const missed = event.outcomes.filter(({ verdict }) => verdict !== "applies");
  return (
    <Overlay title={event.name} scene={sceneOf(event.picture)} back={CARD_BACK} class="mars-event">
      <p>{event.text}</p>
      {missed.length > 0 && (
        <ul class="mars-missed">
          {missed.map((outcome) => (
            <Missed key={outcome.ability?.id ?? ""} outcome={outcome} />
          ))}
        </ul>
      )}
      {applying(event).map((outcome) => {
        const action = outcome.ability ? `resolve ${outcome.ability.id}` : "resolve";
        const offer = offers.find((one) => one.action === action);
        return (
          <OfferButton key={action} offer={offer} class="mars-choice" onAction={onAction}>
            <Emblem outcome={outcome} />
            <span class="mars-choice-words">
              <b>{reason(event, outcome)} </b>
              <span>{outcome.text} </span>
              <Effects effects={outcome.effects} />
            </span>
            {offer && (
              <span class="mars-choice-end">
                <Cost offer={offer} air={air} />
                <Icon name="play" />
              </span>
            )}
          </OfferButton>
        );
      })}
    </Overlay>
  );
}

export function applying(event: MarsEvent): MarsOutcome[] {
  return event.outcomes.filter(({ verdict }) => verdict === "applies");
}

function reason(event: MarsEvent, { ability, star, source }: MarsOutcome): string {
  if (!ability) return t(event.outcomes.length > 1 ? "why.plain" : "why.only");
  const key = star ? "why.star" : source ? "why.item" : "why.held";
  return t(key, { ability: ability.name, item: source ?? "" });
}

function Emblem({ outcome: { ability, star } }: { outcome: MarsOutcome }): JSX.Element | null {
  return (
    ability && (
      <span class="mars-emblem">
        <AbilityPicture picture={ability.picture} />
        {star && <Star />}
      </span>
    )
  );
}

function Missed({ outcome }: { outcome: MarsOutcome }): JSX.Element {
  const ability = outcome.ability?.name ?? "";
  const isOverruled = outcome.verdict === "overruled";
  const unused = outcome.ability ? "why.overruled" : "why.spared";
  const why = t(isOverruled ? unused : "why.lacking", { ability });
  return (
    <li title={why}>
      <Emblem outcome={outcome} />
      <span aria-hidden={!isOverruled}>{isOverruled ? why : ability}</span>
      {!isOverruled && <span class="unseen">{why}</span>}
      <Effects effects={outcome.effects} brief />
    </li>
  );
}
