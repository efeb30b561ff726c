import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../kit/Icon";
import type { Panel } from "../shared/game";
import { AirTank, EFFECTS, Weight } from "./art/effects";
import { Stranded } from "./art/scenes";
import { AbilityPicture, ItemPicture, Pictogram, Scene, sceneOf } from "./pictures";
import { TileFace } from "./TileFace";
import { t } from "./words";
import "./how-to.css";

function Row({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="mars-how-row">{children}</div>;
}

function Goal(): JSX.Element {
  return (
    <div class="mars-how">
      <Scene of={Stranded} />
      <Row>
        <ItemPicture picture="mask" />
        <Icon name="next" />
        <TileFace
          tile={{ picture: "ship", paths: { n: "open", e: "open", s: "open", w: "open" } }}
        />
      </Row>
    </div>
  );
}

function Walk(): JSX.Element {
  return (
    <div class="mars-how-map">
      <TileFace tile={{ picture: "olympus", paths: { n: "open", e: "joined", w: "open" } }} />
      <TileFace tile={{ picture: "gale", paths: { e: "blocked", s: "open", w: "joined" } }} />
      <TileFace tile={{ picture: "ares", paths: { n: "open", s: "open" } }} />
    </div>
  );
}

function Happen(): JSX.Element {
  return (
    <div class="mars-how">
      <Scene of={sceneOf("buried-door")} />
      <Row>
        <AbilityPicture picture="drill" />
        <Icon name="next" />
        <Pictogram of={EFFECTS.draw_item ?? AirTank} />
      </Row>
    </div>
  );
}

function Balance(): JSX.Element {
  const scales = (tanks: number): JSX.Element => (
    <Row>
      {Array.from({ length: 5 }, (_, place) => (
        <Pictogram key={place} of={place < tanks ? AirTank : Weight} />
      ))}
    </Row>
  );
  return (
    <div class="mars-how-rows">
      {scales(4)}
      {scales(2)}
    </div>
  );
}

function Pack(): JSX.Element {
  const use = (item: string, effect: string): JSX.Element => (
    <Row>
      <ItemPicture picture={item} />
      <Icon name="next" />
      <Pictogram of={EFFECTS[effect] ?? AirTank} />
    </Row>
  );
  return (
    <div class="mars-how-rows">
      {use("spare-tank", "gain_air")}
      {use("flare", "fill_sides")}
    </div>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: Goal, text: t("how.goal") },
    { picture: Walk, text: t("how.walk") },
    { picture: Happen, text: t("how.event") },
    { picture: Balance, text: t("how.weight") },
    { picture: Pack, text: t("how.pack") },
  ];
}
