import flag from "prop:chequered-flag";
import popcorn from "prop:popcorn";
import shoe from "prop:running-shoe";
import snail from "prop:snail";
import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import type { SpaceRaceView } from "../../../client/generated/wire";
import { Avatar } from "../../../kit/Avatar";
import { Prop } from "../../../kit/Icon";
import type { Hand } from "../hand";
import { Press } from "../Press";
import { Coin, StarDie } from "../pieces";
import { t } from "../words";
import { isOut, Letters, lastLetter } from "./Letters";
import type { Race } from "./variant";
import "./station.css";

const PICTURES = {
  waiting: () => <Prop src={flag} />,
  rolling: () => <StarDie number={5} />,
  running: () => <Prop src={shoe} />,
  safe: () => <Coin />,
  late: () => <Prop src={snail} />,
  out: () => <Prop src={popcorn} />,
};

function stateOf(view: SpaceRaceView, seat: number): keyof typeof PICTURES {
  if (isOut(view, seat)) return "out";
  // The last grab ends the round, and its runner must still see that it counted.
  if (view.loser !== null) return view.loser === seat ? "late" : "safe";
  if (view.holders.includes(seat)) return "safe";
  if (view.caller !== null) return "running";
  return view.is_racing ? "rolling" : "waiting";
}

/** The screen in the other room: how each runner stands, and a big button in each person's colour. */
export function Station({ table, hands }: { table: Race; hands: Hand[] }): JSX.Element {
  return (
    <div class="side station">
      {hands.map((hand) => (
        <Runner key={hand.seat} table={table} hand={hand} />
      ))}
    </div>
  );
}

function Runner({ table, hand }: { table: Race; hand: Hand }): JSX.Element | null {
  const { view } = table;
  const { seat } = hand;
  const player = table.seats[seat];
  if (!player) return null;
  const state = stateOf(view, seat);
  const Picture = PICTURES[state];
  const face = (
    <>
      <Avatar of={player} />
      <bdi>{player.name}</bdi>
    </>
  );
  return (
    <section class="station-place" aria-label={player.name} data-seat={seat} data-state={state}>
      <div class="station-card">
        {player.bot || state === "out" ? (
          <div class="station-face">{face}</div>
        ) : (
          <Press
            class="station-face"
            label={t("station.grab", { name: player.name })}
            onPress={() => hand.claim("grab")}
          >
            {face}
          </Press>
        )}
        <div class="station-facts">
          <b class="station-state">
            <span aria-hidden="true">
              <Picture />
            </span>
            {t(`runner.${state}`, { letter: lastLetter(view, seat) })}
          </b>
          <Letters count={view.letters[seat]} />
        </div>
        {hand.isLockedOut.value && (
          <span class="frost">
            <Prop src={snowflake} />
          </span>
        )}
      </div>
    </section>
  );
}
