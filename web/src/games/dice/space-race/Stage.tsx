import door from "prop:door";
import type { JSX } from "preact";
import type { SpaceRaceView } from "../../../client/generated/wire";
import { Art } from "../../../kit/Art";
import { Prop } from "../../../kit/Icon";
import { leadersOf } from "../../shared/leaders";
import { WholeMascot } from "../art/whole-mascot";
import type { StageProps } from "../game";
import { Coin } from "../pieces";
import { t } from "../words";
import { ASTEROID } from "./Asteroid";
import { isOut } from "./Letters";
import { Racer } from "./Racer";
import { StationInvitation } from "./StationSwitch";
import { type Race, stridesTaken, stridesToRun } from "./variant";
import "./stage.css";
import "./dash.css";

const STEPPING_STONES = Array.from({ length: 8 }, (_, place) => (
  <span key={place}>{ASTEROID}</span>
));

const ALIEN = (
  <span class="rock-alien">
    <Art>
      <WholeMascot mood="happy" />
    </Art>
  </span>
);

/** The tokens lie on an asteroid: among the racers, or in Asteroid Dash at the end of their lanes. */
export function Stage({ table, claim, invite }: StageProps<SpaceRaceView>): JSX.Element {
  const { view, seats } = table;
  const leaders = leadersOf(view.letters.map((count) => -count));
  const isDash = stridesToRun(table) > 0;
  return (
    <div class={`${isDash ? "dash" : "scramble"} ${view.caller === null ? "" : "called"}`}>
      {isDash && <Lanes table={table} />}
      <div class="token-rock">
        <i class="race-rays" />
        {ASTEROID}
        {view.loser !== null && view.tokens !== null && ALIEN}
        <Tokens view={view} onGrab={() => claim("grab")} />
      </div>
      {seats.map((player, seat) => (
        <Racer
          key={seat}
          {...{ table, player, seat }}
          mirrored={!isDash && (seat === 1 || seat === 2)}
          isCrowned={leaders.includes(seat)}
        />
      ))}
      <StationInvitation table={table} invite={invite} />
    </div>
  );
}

function Tokens({ view, onGrab }: { view: SpaceRaceView; onGrab(): void }): JSX.Element {
  if (view.tokens === null) {
    return (
      <span class="elsewhere" role="img" aria-label={t("tokens.elsewhere")}>
        <Prop src={door} />
      </span>
    );
  }
  const places = view.letters.filter((_, seat) => !isOut(view, seat)).length - 1;
  // Those who were safe keep hold of their tokens until the next round.
  const count = view.loser === null ? view.tokens : 0;
  return (
    <span
      class="grab-tokens"
      data-places={places}
      role="img"
      aria-label={t("tokens", { count })}
      onPointerDown={onGrab}
    >
      {Array.from({ length: places }, (_, place) => (
        <Coin key={place} class={place < count ? "" : "gone"} />
      ))}
    </span>
  );
}

function Lanes({ table }: { table: Race }): JSX.Element {
  const length = stridesToRun(table);
  return (
    <div class="dash-lanes">
      {table.seats.map(({ name }, seat) => (
        <div
          key={seat}
          class="dash-lane"
          data-seat={seat}
          role="img"
          aria-label={t("lane", { name, done: stridesTaken(table, seat), length })}
          aria-hidden={isOut(table.view, seat)}
        >
          {STEPPING_STONES}
        </div>
      ))}
    </div>
  );
}
