import hand from "prop:backhand-index-pointing-up";
import bell from "prop:bell";
import flag from "prop:chequered-flag";
import crown from "prop:crown";
import disk from "prop:floppy-disk";
import bulb from "prop:light-bulb";
import book from "prop:open-book";
import seat from "prop:seat";
import voice from "prop:speaker-high-volume";
import television from "prop:television";
import type { JSX } from "preact";
import type { Update } from "../../generated/wire";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { Dialog } from "../../kit/Dialog";
import { download } from "../../kit/downloads";
import type { Role } from "../../kit/game";
import { Icon, Prop } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { soundIsOn } from "../../kit/sound";
import { canSpeak, hush, readAloudIsOn } from "../../kit/speech";
import { Tile } from "../../kit/Tile";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { api, messageOf } from "../api";
import { HowToPlay } from "../HowToPlay";
import { tokenFor } from "../saved";
import { t } from "../words";
import { isAutoPaused } from "./auto-pause";
import {
  type AtTable,
  isFinished,
  isHost,
  isInCharge,
  isSpectator,
  mayHaveRecord,
  mayPause,
} from "./context";
import { wantsLesson } from "./FirstTurn";
import { HandOver } from "./HandOver";
import { mayTakeOver, takeOver } from "./hosting";
import { SeatList } from "./Seats";
import { Share } from "./Share";
import { Story } from "./Story";

export type Sheet = "menu" | "how" | "story" | "share" | "seats" | "end" | Role;

interface SheetsProps extends AtTable {
  sheet: Sheet | null;
  show(sheet: Sheet | null): void;
}

/** The dialog that is open over the table, if one is. */
export function Sheets(props: SheetsProps): JSX.Element | null {
  const { live, update, sheet } = props;
  const close = (): void => props.show(null);
  switch (sheet) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "how":
      return <HowToPlay game={props.module} onClose={close} />;
    case "end":
      return <ConfirmEnd {...props} />;
    case "host":
    case "station":
    case "grown_up":
      return <HandOver {...props} to={sheet} onClose={close} />;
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

function Menu(props: SheetsProps): JSX.Element {
  const { live, update, game, module, show } = props;
  const opens = (sheet: Sheet, label: string, picture: string): JSX.Element => (
    <Tile label={label} onClick={() => show(sheet)}>
      <Prop src={picture} />
    </Tile>
  );
  const toggleSound = (): void => {
    soundIsOn.value = !soundIsOn.value;
  };
  const toggleReading = (): void => {
    tellIfVoiceIsMissing();
    readAloudIsOn.value = !readAloudIsOn.value;
    hush();
  };
  const lesson = wantsLesson(game.id);
  const toggleLesson = (): void => {
    lesson.value = !lesson.value;
    if (lesson.value) show(null);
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
        {canSpeak && (
          <Tile label={t("read_aloud")} on={readAloudIsOn.value} onClick={toggleReading}>
            <Prop src={voice} />
          </Tile>
        )}
        {module.MenuTiles && (
          <module.MenuTiles
            table={update}
            invite={show}
            dismiss={(role) => live.send({ type: "dismiss", role })}
          />
        )}
        {update.you.seats.length > 0 && !isFinished(update) && (
          <Tile label={t("menu.lesson")} on={lesson.value} onClick={toggleLesson}>
            <Prop src={hand} />
          </Tile>
        )}
        {opens("story", t("story"), book)}
        {opens("share", t("share.title"), television)}
        {!isSpectator(update) && !isFinished(update) && opens("seats", t("seats.title"), seat)}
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
            label={t("hints")}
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
        {isInCharge(update) && !isFinished(update) && opens("end", t("menu.end"), flag)}
      </div>
    </Dialog>
  );
}

function ConfirmEnd({ live, game, show }: SheetsProps): JSX.Element {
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
  api.record(code, tokenFor(code)).then(
    (record) => download(record, `${game}-${code}.json`),
    (error) => notify(messageOf(error)),
  );
}
