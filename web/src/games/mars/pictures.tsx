import type { JSX } from "preact";
import type { MarsEffect, MarsItem } from "../../client/generated/wire";
import { Art } from "../../kit/Art";
import { lookUp } from "../shared/look-up";
import { ABILITIES, UnknownAbility } from "./art/abilities";
import { ArtifactMark, EFFECTS } from "./art/effects";
import { ITEMS, UnknownItem } from "./art/items";
import { PLACES, type Place, UNKNOWN_PLACE } from "./art/places";
import { SCENES, UnknownScene } from "./art/scenes";
import { Worth } from "./Worth";
import { effectText } from "./words";
import "./pictures.css";

type Drawing = () => JSX.Element;

export function placeOf(picture: string): Place {
  return lookUp(PLACES, picture) ?? UNKNOWN_PLACE;
}

export function sceneOf(picture: string): Drawing {
  return lookUp(SCENES, picture) ?? UnknownScene;
}

export function Scene({ of: Drawn }: { of: Drawing }): JSX.Element {
  return (
    <svg
      class="mars-scene"
      viewBox="0 0 240 140"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Drawn />
    </svg>
  );
}

export function Pictogram({ of: Drawn }: { of: Drawing }): JSX.Element {
  return (
    <Art class="mars-pictogram">
      <Drawn />
    </Art>
  );
}

export function AbilityPicture({ picture }: { picture: string }): JSX.Element {
  return <Pictogram of={lookUp(ABILITIES, picture) ?? UnknownAbility} />;
}

export function ItemPicture({ picture }: { picture: string }): JSX.Element {
  return <Pictogram of={lookUp(ITEMS, picture) ?? UnknownItem} />;
}

/** An item with a block for each weight, and a gem and its worth if it is an artifact. */
export function ItemBadge({ item }: { item: MarsItem }): JSX.Element {
  return (
    <span class="mars-item">
      <ItemPicture picture={item.picture} />
      {item.artifact && <Pictogram of={ArtifactMark} />}
      {item.worth > 0 && <Worth points={item.worth} />}
      <span class={`mars-item-weight ${item.weightless ? "weightless" : ""}`}>
        {Array.from({ length: item.weight }, (_, place) => (
          <i key={place} class="mars-block" />
        ))}
      </span>
    </span>
  );
}

/** What a list of effects does, in pictures and perhaps words. An empty list does nothing. */
export function Effects(props: { effects: MarsEffect[]; brief?: boolean }): JSX.Element {
  const effects = props.effects.length > 0 ? props.effects : [undefined];
  const texts = effects.map(effectText);
  const kinds = [...new Set(texts)].map((text) => ({
    text,
    effect: effects[texts.indexOf(text)],
    times: texts.filter((other) => other === text).length,
  }));
  return (
    <span class="mars-effects">
      {kinds.map(({ text, effect, times }) => (
        <span key={text} title={text}>
          <Pictogram of={EFFECTS[effect?.kind ?? "nothing"] ?? ArtifactMark} />
          <span class={props.brief ? "unseen" : undefined}>{text} </span>
          {times > 1 && `×${times} `}
        </span>
      ))}
    </span>
  );
}
