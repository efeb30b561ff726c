import hand from "prop:backhand-index-pointing-down";
import phone from "prop:mobile-phone";
import wave from "prop:waving-hand";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reachesOtherDevices } from "../../client/site";
import { isHost } from "../../client/table";
import { PaceChoice } from "../../games/shared/paces";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Prop } from "../../kit/Icon";
import { Tile } from "../../kit/Tile";
import { robotsOf } from "../home/drafts";
import { botName, botStrength, t as common } from "../shared/words";
import type { AtTable } from "./context";
import { HandOver, type SeatOrRole } from "./HandOver";
import { t } from "./words";
import "./seats.css";

/** Who sits where. The host may change any seat, and a player may move their own. */
export function SeatList(props: AtTable & { inLobby?: boolean }): JSX.Element {
  const { update, live } = props;
  const [changing, setChanging] = useState<number | null>(null);
  const [handing, setHanding] = useState<SeatOrRole | null>(null);
  const change = (seat: number): void => (isHost(update) ? setChanging(seat) : setHanding(seat));
  return (
    <>
      <ol class="plain-list seat-list" aria-live="polite">
        {update.seats.map((player, seat) => {
          const isMine = update.you.seats.includes(seat);
          const name = player.open ? t("lobby.open") : player.name;
          return (
            <li key={seat}>
              <Avatar of={player} seat={seat} />
              <span class="seat-name">
                <bdi>{name}</bdi>
                {isMine && <small>{t("seats.mine")}</small>}
                {player.bot && (
                  <small>
                    {t("seats.robot", { strength: botStrength(player.bot, props.game) })}
                  </small>
                )}
                {live.away.value.includes(seat) && <small>{t("seats.away")}</small>}
              </span>
              {(isHost(update) || (isMine && !props.inLobby)) && (
                <Button onClick={() => change(seat)}>
                  <span aria-hidden="true">{t("seats.change")}</span>
                  <span class="unseen">{t("seats.change_number", { number: seat + 1 })}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {reachesOtherDevices && isHost(update) && !props.inLobby && (
        <Button onClick={() => setHanding("host")}>{t("seats.host")}</Button>
      )}
      {changing !== null && (
        <ChangeSeat
          {...props}
          seat={changing}
          onHand={setHanding}
          onClose={() => setChanging(null)}
        />
      )}
      {handing !== null && <HandOver {...props} to={handing} onClose={() => setHanding(null)} />}
    </>
  );
}

interface ChangeSeatProps extends AtTable {
  seat: number;
  onHand(seat: number): void;
  onClose(): void;
}

function ChangeSeat({ live, update, game, seat, onHand, onClose }: ChangeSeatProps): JSX.Element {
  const player = update.seats[seat];
  const give = (to: { bot?: string; here?: boolean }): void => {
    live.send({ type: "seat", seat, ...to });
    onClose();
  };
  const handOver = (): void => {
    onHand(seat);
    onClose();
  };
  return (
    <Dialog title={common("setup.who", { number: seat + 1 })} onClose={onClose}>
      <div class="tiles">
        {!update.you.seats.includes(seat) && (
          <Tile label={t("seats.here")} onClick={() => give({ here: true })}>
            <Prop src={hand} />
          </Tile>
        )}
        {reachesOtherDevices && !player?.open && (
          <>
            <Tile label={t("seats.phone")} onClick={handOver}>
              <Prop src={phone} />
            </Tile>
            <Tile label={t("seats.open")} onClick={() => give({})}>
              <Prop src={wave} />
            </Tile>
          </>
        )}
        {robotsOf(game).map((bot) => (
          <Tile
            key={bot}
            label={t("seats.bot", { name: botName(bot, game), strength: botStrength(bot, game) })}
            onClick={() => give({ bot })}
          >
            <Avatar of={{ bot }} />
          </Tile>
        ))}
      </div>
      {game.real_time && player && (
        <PaceChoice
          name={player.name}
          value={player.handicap}
          onChange={(handicap) => live.send({ type: "handicap", seat, handicap })}
        />
      )}
    </Dialog>
  );
}
