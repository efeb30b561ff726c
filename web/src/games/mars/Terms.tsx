import type { JSX } from "preact";
import type { MarsTerm } from "../../client/generated/wire";
import { EFFECTS, Pack } from "./art/effects";
import { AbilityPicture, ItemPicture, Pictogram, placeOf } from "./pictures";
import { termText } from "./words";
import "./terms.css";

/** An idle effect that would have taken something is told where its price would have been. */
export function isPrice({ tone, picture }: MarsTerm): boolean {
  return tone === "idle" ? picture.startsWith("discard") : tone !== "gain";
}

/** What an outcome gives or takes, a line for each thing. */
export function Terms({ terms }: { terms: MarsTerm[] }): JSX.Element {
  return (
    <span class="mars-terms">
      {terms.map((term, place) => (
        <span key={place} class={term.tone}>
          <TermPicture term={term} />
          <span>{termText(term)} </span>
        </span>
      ))}
    </span>
  );
}

function TermPicture({ term: { deck, picture } }: { term: MarsTerm }): JSX.Element {
  if (deck === "effects") return <Pictogram of={EFFECTS[picture] ?? Pack} />;
  return (
    <span class="mars-lost">
      {deck === "items" && <ItemPicture picture={picture} />}
      {deck === "abilities" && <AbilityPicture picture={picture} />}
      {deck === "tiles" && <Pictogram of={placeOf(picture).Landmark} />}
    </span>
  );
}
