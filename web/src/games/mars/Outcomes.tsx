import type { JSX } from "preact";
import type { MarsAir, MarsOutcome, SeatOffer } from "../../client/generated/wire";
import { Icon } from "../../kit/Icon";
import { offerOf } from "../shared/offers";
import { Cost } from "./Cost";
import { cardText } from "./card-text";
import { OfferButton } from "./OfferButton";
import { AbilityPicture } from "./pictures";
import { isPrice, Terms } from "./Terms";
import { outcomeName, t } from "./words";
import "./outcomes.css";

interface OutcomesProps {
  outcomes: MarsOutcome[];
  air: MarsAir;
  offers: SeatOffer[];
  onAction(action: string): void;
}

export function offerFor({ ability }: MarsOutcome, offers: SeatOffer[]): SeatOffer | undefined {
  return offerOf(offers, ability ? `resolve ${ability.id}` : "resolve");
}

/** The outcomes to choose from, side by side. Each has its gains above and its price below. */
export function Outcomes({ outcomes, air, offers, onAction }: OutcomesProps): JSX.Element {
  return (
    <div class="mars-outcomes" data-count={outcomes.length}>
      {outcomes.map((outcome) => {
        const { ability, terms } = outcome;
        const offer = offerFor(outcome, offers);
        const prices = terms.filter(isPrice);
        const gains = terms.filter((term) => !isPrice(term));
        const isFree = prices.every(({ tone }) => tone === "idle");
        // An offer's label says all of this but the story.
        const isLabelled = offer !== undefined;
        return (
          <OfferButton
            key={ability?.id ?? ""}
            class={`mars-outcome ${ability ? "" : "declining"}`}
            {...{ offer, onAction }}
          >
            <b class="mars-outcome-name" aria-hidden={isLabelled}>
              {ability ? <AbilityPicture picture={ability.picture} /> : <Icon name="close" />}
              <bdi>{outcomeName(outcome)} </bdi>
            </b>
            <span class="mars-outcome-story">{cardText(outcome.text)} </span>
            <span class="mars-outcome-gains" aria-hidden={isLabelled}>
              {gains.length > 0 ? <Terms terms={gains} /> : t("gain.none")}
            </span>
            <span class={`mars-outcome-price ${isFree ? "free" : ""}`} aria-hidden={isLabelled}>
              <span class="mars-outcome-tag">
                {t(isFree ? "price.none" : "price")}{" "}
                {offer && <Cost offer={offer} air={air} onlyIfUsed />}
              </span>
              <Terms terms={prices} />
            </span>
          </OfferButton>
        );
      })}
    </div>
  );
}
