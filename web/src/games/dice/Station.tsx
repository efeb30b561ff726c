import snowflake from "prop:snowflake";
import type { JSX } from "preact";
import { Avatar } from "../../kit/Avatar";
import type { Table } from "../../kit/game";
import { Prop } from "../../kit/Icon";
import type { Hand } from "./hand";
import { Press } from "./Press";
import { t } from "./words";
import "./station.css";

/** A device that has seats of its own keeps their pads, and grabs with those. */
export function isStation({ you }: Table<unknown>): boolean {
  return you.roles.includes("station") && you.seats.length === 0;
}

/** The screen in the other room: a big button in each runner's colour. */
export function Station({ table, hands }: { table: Table<unknown>; hands: Hand[] }): JSX.Element {
  return (
    <div class="side">
      {hands.map((hand) => {
        const player = table.seats[hand.seat];
        if (!player || player.bot) return null;
        return (
          <div key={hand.seat} class="station-place" data-seat={hand.seat} data-score={hand.seat}>
            <Press
              class="station-button"
              label={t("station.grab", { name: player.name })}
              onPress={() => hand.claim("grab")}
            >
              <Avatar of={player} />
              <bdi>{player.name}</bdi>
              {hand.isLockedOut.value && (
                <span class="frost">
                  <Prop src={snowflake} />
                </span>
              )}
            </Press>
          </div>
        );
      })}
    </div>
  );
}
