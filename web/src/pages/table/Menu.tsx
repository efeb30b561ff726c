import hand from "prop:backhand-index-pointing-up";
import bell from "prop:bell";
import flag from "prop:chequered-flag";
import moon from "prop:crescent-moon";
import crown from "prop:crown";
import disk from "prop:floppy-disk";
import globe from "prop:globe-with-meridians";
import bulb from "prop:light-bulb";
import book from "prop:open-book";
import saxophone from "prop:saxophone";
import seat from "prop:seat";
import voice from "prop:speaker-high-volume";
import television from "prop:television";
import type { JSX } from "preact";
import type { Update } from "../../client/generated/wire";
import { lastGameStage, setLastGameStage } from "../../client/players/last-game";
import { recordFile } from "../../client/requests";
import { reachesOtherDevices } from "../../client/site";
import {
  isFinished,
  isHost,
  isInCharge,
  isSpectator,
  mayHaveRecord,
  mayPause,
  type Role,
} from "../../client/table";
import { wantsTutorial } from "../../games/shared/tutorial";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Dialog } from "../../kit/Dialog";
import { download } from "../../kit/downloads";
import { messageOf } from "../../kit/errors";
import { Icon, Prop } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { soundIsOn } from "../../kit/sound";
import { canSpeak, readAloudIsOn, stopSpeaking } from "../../kit/speech";
import { Tile } from "../../kit/Tile";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { robotsOf } from "../home/drafts";
import { HowToPlay } from "../shared/HowToPlay";
import { LanguageDialog } from "../shared/LanguagePicker";
import { t as common } from "../shared/words";
import { isAutoPaused } from "./auto-pause";
import type { AtTable } from "./context";
import { HandOver } from "./HandOver";
import { mayTakeOver, takeOver } from "./hosting";
import { musicSwitch } from "./music";
import { SeatList } from "./Seats";
import { Share } from "./Share";
import { Story } from "./Story";
import { t } from "./words";

export type DialogName = "menu" | "how" | "story" | "share" | "seats" | "language" | "end" | Role;

interface TableDialogsProps extends AtTable {
  dialog: DialogName | null;
  show(dialog: DialogName | null): void;
}

/** The dialog that is open over the table, if one is. */
export function TableDialogs(props: TableDialogsProps): JSX.Element | null {
  const { live, update, dialog } = props;
  const close = (): void => props.show(null);
  switch (dialog) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "how":
      return <HowToPlay game={props.module} onClose={close} />;
    case "language":
      return <LanguageDialog onClose={close} />;
    case "end":
      return <ConfirmEnd {...props} />;
    case "host":
    case "station":
    case "grown_up":
      return <HandOver {...props} to={dialog} onClose={close} />;
    case "story":
      return (
        <Dialog title={t("story")} onClose={close}>
          <Story lines={live.story.value} />
        </Dialog>
      );
    case "share":
      return (
        <Dialog title={t("share.title")} onClose={close}>
          <p>{t("share.watch")}</p>
          <Share code={update.code} />
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title={t("seats.title")} onClose={close}>
          <SeatList {...props} />
        </Dialog>
      );
  }
}

function Menu(props: TableDialogsProps): JSX.Element {
  const { live, update, game, module, show } = props;
  const opens = (dialog: DialogName, label: string, picture: string): JSX.Element => (
    <Tile label={label} onClick={() => show(dialog)}>
      <Prop src={picture} />
    </Tile>
  );
  const toggleSound = (): void => {
    soundIsOn.value = !soundIsOn.value;
  };
  // With sounds off the page is silent, so asking for music brings them back.
  const hasMusic = soundIsOn.value && musicSwitch(props).value;
  const toggleMusic = (): void => {
    musicSwitch(props).value = !hasMusic;
    if (!hasMusic) soundIsOn.value = true;
  };
  const toggleReading = (): void => {
    tellIfVoiceIsMissing();
    readAloudIsOn.value = !readAloudIsOn.value;
    stopSpeaking();
  };
  const hasSeatsToChange = reachesOtherDevices || robotsOf(game).length > 0;
  const tutorial = wantsTutorial(game.id);
  const toggleTutorial = (): void => {
    tutorial.value = !tutorial.value;
    if (tutorial.value) show(null);
  };
  const announceLastGame = (): void => {
    setLastGameStage("announced");
    show(null);
  };
  const act = (seat: number, action: string): void => {
    live.send({ type: "action", seen: update.seq, seat, action });
    show(null);
  };
  const pause = (): void => {
    if (isAutoPaused.value) isAutoPaused.value = false;
    else live.send({ type: "pause" });
    show(null);
  };
  return (
    <Dialog title={t("menu")} onClose={() => show(null)}>
      <div class="tiles">
        <Tile label={t("menu.sound")} on={soundIsOn.value} onClick={toggleSound}>
          <Prop src={bell} />
        </Tile>
        <Tile label={t("menu.music")} on={hasMusic} onClick={toggleMusic}>
          <Prop src={saxophone} />
        </Tile>
        {canSpeak && (
          <Tile label={t("read_aloud")} on={readAloudIsOn.value} onClick={toggleReading}>
            <Prop src={voice} />
          </Tile>
        )}
        {module.MenuTiles && (
          <module.MenuTiles
            table={update}
            act={act}
            invite={show}
            dismiss={(role) => live.send({ type: "dismiss", role })}
          />
        )}
        {update.you.seats.length > 0 && !isFinished(update) && !game.plain && (
          <Tile label={t("menu.tutorial")} on={tutorial.value} onClick={toggleTutorial}>
            <Prop src={hand} />
          </Tile>
        )}
        {opens("language", common("language"), globe)}
        {opens("story", t("story"), book)}
        {reachesOtherDevices && opens("share", t("share.title"), television)}
        {hasSeatsToChange &&
          !isSpectator(update) &&
          !isFinished(update) &&
          opens("seats", t("seats.title"), seat)}
        {mayTakeOver(props) && (
          <Tile label={t("take_over")} onClick={() => takeOver(props)}>
            <Prop src={crown} />
          </Tile>
        )}
        {mayHaveRecord(update, game) && (
          <Tile label={t("menu.record")} onClick={() => saveRecord(update)}>
            <Prop src={disk} />
          </Tile>
        )}
        {isHost(update) && update.hints !== null && !isFinished(update) && (
          <Tile
            label={common("hints")}
            on={update.hints}
            onClick={() => live.send({ type: "hints", on: !update.hints })}
          >
            <Prop src={bulb} />
          </Tile>
        )}
        {mayPause(update, game) && (update.status === "playing" || isAutoPaused.value) && (
          <Tile label={t("menu.pause")} onClick={pause}>
            <Icon name="pause" />
          </Tile>
        )}
        {!isSpectator(update) && !isFinished(update) && !lastGameStage() && (
          <Tile label={t("menu.last_game")} onClick={announceLastGame}>
            <Prop src={moon} />
          </Tile>
        )}
        {isInCharge(update) && !isFinished(update) && opens("end", t("menu.end"), flag)}
      </div>
    </Dialog>
  );
}

function ConfirmEnd({ live, game, show }: TableDialogsProps): JSX.Element {
  const end = (): void => {
    live.send({ type: "end" });
    show(null);
  };
  return (
    <ConfirmDialog
      title={t("end.title")}
      yes={t("menu.end")}
      no={t("end.no")}
      onSure={end}
      onClose={() => show(null)}
    >
      <p>{t(game.supervised ? "end.kindly" : "end.text")}</p>
    </ConfirmDialog>
  );
}

function saveRecord({ game, code }: Update): void {
  recordFile(code).then(
    (record) => download(record, `${game}-${code}.json`),
    (error) => notify(messageOf(error)),
  );
}
