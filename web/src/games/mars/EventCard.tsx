import type { JSX } from "preact";
import type { MarsAir, MarsEvent, MarsOutcome, SeatOffer } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { Star } from "../../kit/Star";
import { CARD_BACK } from "./art/card-back";
import { Cost } from "./Cost";
import { cardText } from "./card-text";
import { OfferButton } from "./OfferButton";
import { Outcomes, offerFor } from "./Outcomes";
import { Overlay } from "./Overlay";
import { AbilityPicture, Effects, sceneOf } from "./pictures";
import { openOutcomesOf } from "./prompts";
import { Terms } from "./Terms";
import { t } from "./words";
import "./event-card.css";

interface EventCardProps {
  event: MarsEvent;
  air: MarsAir;
  offers: SeatOffer[];
  onAction(action: string): void;
}

/** The card that has been drawn, with a choice of outcomes or with the one that must happen. */
export function EventCard(props: EventCardProps): JSX.Element {
  const { event, ...rest } = props;
  const outcomes = openOutcomesOf(event);
  const [only, ...others] = outcomes;
  return (
    <Overlay
      title={cardText(event.name)}
      scene={sceneOf(event.picture)}
      back={CARD_BACK}
      class="mars-event"
    >
      <p>{cardText(event.text)}</p>
      {only && others.length === 0 ? (
        <OnlyOutcome outcome={only} {...props} />
      ) : (
        <Outcomes outcomes={outcomes} {...rest} />
      )}
    </Overlay>
  );
}

/** The others say why they do not apply. */
function OnlyOutcome(props: EventCardProps & { outcome: MarsOutcome }): JSX.Element {
  const { event, outcome, air, offers, onAction } = props;
  const missed = event.outcomes.filter((other) => other !== outcome);
  const offer = offerFor(outcome, offers);
  return (
    <>
      {missed.length > 0 && (
        <ul class="mars-missed">
          {missed.map((other) => (
            <Missed key={other.ability?.id ?? ""} outcome={other} />
          ))}
        </ul>
      )}
      <OfferButton offer={offer} class="mars-choice" onAction={onAction}>
        <Emblem outcome={outcome} />
        <span class="mars-choice-words">
          <b>{reason(event, outcome)} </b>
          <span>{cardText(outcome.text)} </span>
          <span aria-hidden={offer !== undefined}>
            <Terms terms={outcome.terms} />
          </span>
        </span>
        {offer && (
          <span class="mars-choice-end">
            <Cost offer={offer} air={air} />
            <Icon name="play" />
          </span>
        )}
      </OfferButton>
    </>
  );
}

function reason(event: MarsEvent, { ability, star, source }: MarsOutcome): string {
  if (!ability) return t(event.outcomes.length > 1 ? "why.plain" : "why.only");
  const key = star ? "why.star" : source ? "why.item" : "why.held";
  return t(key, { ability: cardText(ability.name), item: cardText(source ?? "") });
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
  const ability = cardText(outcome.ability?.name ?? "");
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
