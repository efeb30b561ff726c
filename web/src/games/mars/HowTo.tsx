import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../kit/Icon";
import type { Panel } from "../shared/game";
import { AirTank, EFFECTS } from "./art/effects";
import { Figure } from "./art/Figure";
import { DUST_CLOUD } from "./art/land/dust";
import { Stranded } from "./art/scenes";
import { BubbleChange } from "./Cost";
import { AirGauge, LoadGauge } from "./Gauges";
import { TileFace } from "./map/TileFace";
import { AbilityPicture, ItemPicture, Pictogram, placeOf, Scene, sceneOf } from "./pictures";
import { HOUR } from "./supplies";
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
        <Pictogram of={placeOf("ship").Landmark} />
      </Row>
    </div>
  );
}

function Walk(): JSX.Element {
  return (
    <div class="mars-how-map">
      <TileFace tile={{ picture: "olympus", ship: false, paths: { n: "open", e: "joined" } }} />
      <TileFace
        tile={{ picture: "gale", ship: false, paths: { e: "joined", s: "open", w: "joined" } }}
      />
      <div class="mars-dust">
        {DUST_CLOUD}
        {DUST_CLOUD}
      </div>
      <div class="mars-how-walker">
        <Figure of={{ avatar: "fox" }} pose="walk" />
        <BubbleChange by={-1} />
      </div>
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

function Offer(): JSX.Element {
  return (
    <div class="mars-how-rows">
      <Row>
        <AbilityPicture picture="jets" />
        <Icon name="next" />
        <Pictogram of={EFFECTS.free_turn ?? AirTank} />
        <Pictogram of={EFFECTS.discard_one ?? AirTank} />
      </Row>
      <Row>
        <Icon name="close" />
        <b>{t("do.decline")}</b>
        <Icon name="next" />
        <Pictogram of={EFFECTS.lose_air ?? AirTank} />
      </Row>
    </div>
  );
}

function Balance(): JSX.Element {
  const gauges = (minutes: number): JSX.Element => {
    const [scale, limit] = [10 * HOUR, 10 * HOUR - minutes];
    return (
      <div class="mars-how-gauges" aria-hidden="true">
        <AirGauge air={{ minutes, least_minutes: 30, full_minutes: scale, step_minutes: 30 }} />
        <LoadGauge
          weight={{
            load_minutes: limit,
            limit_minutes: limit,
            scale_minutes: scale,
            free_places: 0,
          }}
        />
      </div>
    );
  };
  return (
    <div class="mars-how-rows">
      {gauges(5 * HOUR)}
      {gauges(2 * HOUR)}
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
    { picture: Offer, text: t("how.offer") },
    { picture: Balance, text: t("how.weight") },
    { picture: Pack, text: t("how.pack") },
  ];
}
