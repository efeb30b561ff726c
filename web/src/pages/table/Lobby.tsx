import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LiveTable } from "../../client/live-table";
import { goHome } from "../../client/router";
import { isHost } from "../../client/table";
import { Button, IconButton } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { HowToPlay } from "../shared/HowToPlay";
import { t as common } from "../shared/words";
import type { AtTable } from "./context";
import { mayTakeOver, takeOver } from "./hosting";
import { SeatList } from "./Seats";
import { Share } from "./Share";
import { t } from "./words";
import "./lobby.css";

export function Lobby(props: AtTable & { onTakeSeat?: () => void }): JSX.Element {
  const [showsHow, setShowsHow] = useState(false);
  const [isCancelling, setCancelling] = useState(false);
  const isGuest = props.update.you.seats.length > 0 && !isHost(props.update);
  const share = (
    <div class="panel">
      <Share code={props.update.code} />
    </div>
  );
  return (
    <main class="lobby">
      <div class="lobby-head">
        <IconButton icon="home" label={common("home")} onClick={goHome} />
        <div>
          <p class="quiet">{props.game.title}</p>
          <h1>{t(isGuest ? "lobby.in" : "lobby.title")}</h1>
        </div>
        <IconButton icon="help" label={common("how")} onClick={() => setShowsHow(true)} />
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
        {mayTakeOver(props) && isGuest && (
          <Button onClick={() => takeOver(props)}>{t("take_over")}</Button>
        )}
        {isHost(props.update) && (
          <Button icon="close" onClick={() => setCancelling(true)}>
            {t("lobby.cancel")}
          </Button>
        )}
      </div>
      {isGuest && share}
      {showsHow && <HowToPlay game={props.module} onClose={() => setShowsHow(false)} />}
      {isCancelling && <ConfirmCancel live={props.live} onClose={() => setCancelling(false)} />}
    </main>
  );
}

function ConfirmCancel({ live, onClose }: { live: LiveTable; onClose(): void }): JSX.Element {
  async function cancel(): Promise<void> {
    await live.send({ type: "end" });
    if (live.update.value?.status === "ended") goHome();
  }
  return (
    <ConfirmDialog
      title={t("lobby.cancel_title")}
      yes={t("lobby.cancel")}
      no={t("lobby.keep_waiting")}
      onSure={cancel}
      onClose={onClose}
    >
      <p>{t("lobby.cancel_text")}</p>
    </ConfirmDialog>
  );
}
