import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../kit/Button";
import { HowToPlay } from "../HowToPlay";
import { goHome } from "../router";
import { t } from "../words";
import { type AtTable, isHost } from "./context";
import { SeatList } from "./Seats";
import { Share } from "./Share";
import "./lobby.css";

export function Lobby(props: AtTable & { onTakeSeat?: () => void }): JSX.Element {
  const [showsHow, setShowsHow] = useState(false);
  const isGuest = props.update.you.seats.length > 0 && !isHost(props.update);
  const share = (
    <div class="panel">
      <Share code={props.update.code} />
    </div>
  );
  return (
    <main class="lobby">
      <div class="lobby-head">
        <IconButton icon="home" label={t("home")} onClick={goHome} />
        <div>
          <p class="quiet">{props.game.title}</p>
          <h1>{t(isGuest ? "lobby.in" : "lobby.title")}</h1>
        </div>
        <IconButton icon="help" label={t("how")} onClick={() => setShowsHow(true)} />
      </div>
      {!isGuest && share}
      <div class="panel lobby-seats">
        <SeatList {...props} inLobby />
        <p class="quiet">{t("lobby.guest")}</p>
        {props.onTakeSeat && (
          <Button icon="play" tone="sun" onClick={props.onTakeSeat}>
            {t("lobby.take_seat")}
          </Button>
        )}
      </div>
      {isGuest && share}
      {showsHow && <HowToPlay game={props.module} onClose={() => setShowsHow(false)} />}
    </main>
  );
}
