import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Track } from "../../client/generated/wire";
import { Die } from "../../kit/Die";
import { Icon } from "../../kit/Icon";
import { type Size, useSize } from "../../kit/size";
import type { Panel } from "../shared/game";
import { ORIGIN } from "../shared/geometry";
import { Sign } from "./Block";
import { Character, Home } from "./Character";
import { AgainPicture, HopPicture, PushPicture } from "./ChoicePictures";
import { wideShot } from "./camera";
import { placed } from "./geometry";
import { layOut, pathOf, planFor } from "./layout";
import { otherSide, SIDES, type Side } from "./sides";
import { TrackMap } from "./TrackMap";
import { t } from "./words";
import "./how-to.css";

const SMALL: Track = { trunk: ".", left: "..s...", right: "..o..." };
const ON_THE_WAY = 3;

function Worlds(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const room = useSize(element);
  return (
    <div ref={element} class="track-room">
      {room && <SmallTrack room={room} />}
    </div>
  );
}

function SmallTrack({ room }: { room: Size }): JSX.Element {
  const layout = layOut(SMALL, planFor(SMALL, room));
  return (
    <TrackMap track={SMALL} layout={layout} shot={wideShot(layout.bounds, room)}>
      {SIDES.map((side) => (
        <span
          key={side}
          class="between-how-traveller"
          style={placed(pathOf(side, layout)[ON_THE_WAY] ?? ORIGIN)}
        >
          <Character of={{ side }} />
        </span>
      ))}
    </TrackMap>
  );
}

function Row({ side, children }: { side?: Side; children: ComponentChildren }): JSX.Element {
  return <div class={`between-how-row ${side ?? ""}`}>{children}</div>;
}

function Dice({ faces }: { faces: number[] }): JSX.Element {
  return (
    <span class={`between-dice ${faces[0] === faces[1] ? "double" : ""}`}>
      {faces.map((face, place) => (
        <Die key={place} face={face} others={faces} />
      ))}
    </span>
  );
}

function Exactly(): JSX.Element {
  return (
    <div class="between-how">
      <Dice faces={[1, 2]} />
      <Row side="shwuuu">
        <Character of={{ side: "shwuuu" }} mood="glad" />
        {[1, 2].map((hops) => (
          <span key={hops} class="track-block">
            <b>{hops}</b>
          </span>
        ))}
        <span class="track-block goal">
          <Home side="shwuuu" />
          <b>{3}</b>
        </span>
      </Row>
    </div>
  );
}

function signs(side: Side, slipsOn: string, givesOn: string): () => JSX.Element {
  const block = (symbol: string, part: Side = side): JSX.Element => (
    <span class={`track-block ${part}`}>
      <Sign symbol={symbol} />
    </span>
  );
  return () => (
    <div class="between-how">
      <Row side={side}>
        <Character of={{ side }} mood="dizzy" />
        <Icon name="undo" />
        {block(slipsOn)}
      </Row>
      <Row side={side}>
        <Character of={{ side }} />
        {block(givesOn)}
        <span class="between-how-gift">{block(".")}</span>
        <Icon name="arrow" />
        <Home side={otherSide(side)} />
      </Row>
    </div>
  );
}

function Double(): JSX.Element {
  return (
    <div class="between-how">
      <Dice faces={[4, 4]} />
      <div class="between-how-choices">
        <HopPicture of={{ side: "shwuuu" }} />
        <AgainPicture />
        <PushPicture of={{ side: "gloop" }} />
      </div>
    </div>
  );
}

export function howToPlay(): Panel[] {
  return [
    { picture: Worlds, text: t("how.race") },
    { picture: Exactly, text: t("how.exact") },
    { picture: signs("shwuuu", "o", "s"), text: t("how.shwuuu") },
    { picture: signs("gloop", "s", "o"), text: t("how.gloop") },
    { picture: Double, text: t("how.double") },
  ];
}
