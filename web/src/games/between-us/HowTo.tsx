import type { ComponentChildren, JSX } from "preact";
import { Die } from "../../kit/Die";
import { Icon } from "../../kit/Icon";
import type { Panel } from "../shared/game";
import { Blocks, placed, Sign } from "./Blocks";
import { Character } from "./Character";
import { pathOf, type Side } from "./layout";
import { t } from "./words";
import "./how-to.css";

const SMALL = { trunk: ".o", left: "..s..", right: ".o.." };

function onTrack(positions: Record<Side, number>): () => JSX.Element {
  return () => (
    <Blocks track={SMALL}>
      {(layout) =>
        (["shwuuu", "gloop"] as const).map((side) => (
          <span
            key={side}
            class="traveller"
            style={{
              ...placed(pathOf(side, SMALL, layout)[positions[side]] ?? { x: 0, y: 0 }),
              "--shift": 0,
            }}
          >
            <Character of={{ side }} mood={positions[side] > 6 ? "glad" : "calm"} />
          </span>
        ))
      }
    </Blocks>
  );
}

function Row({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="between-how-row">{children}</div>;
}

function symbols(side: Side, slipsOn: string, givesOn: string): () => JSX.Element {
  const other = side === "shwuuu" ? "gloop" : "shwuuu";
  return () => (
    <div class="between-how">
      <Row>
        <Sign symbol={slipsOn} />
        <Icon name="undo" />
        <Character of={{ side }} mood="dizzy" />
      </Row>
      <Row>
        <Sign symbol={givesOn} />
        <i class={`track-block ${side}`} />
        <Icon name="arrow" />
        <i class={`track-block ${other}`} />
      </Row>
    </div>
  );
}

function Double(): JSX.Element {
  return (
    <Row>
      <Character of={{ side: "shwuuu" }} mood="glad" />
      <Die face={4} others={[4]} />
      <Die face={4} others={[4]} />
      <Character of={{ side: "gloop" }} mood="glad" />
    </Row>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: onTrack({ shwuuu: 4, gloop: 3 }), text: t("how.race") },
    { picture: onTrack({ shwuuu: 7, gloop: 0 }), text: t("how.exact") },
    { picture: symbols("shwuuu", "o", "s"), text: t("how.shwuuu") },
    { picture: symbols("gloop", "s", "o"), text: t("how.gloop") },
    { picture: Double, text: t("how.double") },
  ];
}
