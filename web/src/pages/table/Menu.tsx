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
} from "../../client/table";
import { wantsTutorial } from "../../games/shared/tutorial";
import { Dialog } from "../../kit/Dialog";
import { download } from "../../kit/downloads";
import { report } from "../../kit/errors";
import { Icon, Prop } from "../../kit/Icon";
import { soundIsOn } from "../../kit/sound";
import { canSpeak, readAloudIsOn, stopSpeaking } from "../../kit/speech";
import { SettingTile, Tile } from "../../kit/Tile";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { robotsOf } from "../home/drafts";
import { t as common } from "../shared/words";
import { isAutoPaused } from "./auto-pause";
import type { DialogName, WithControls } from "./context";
import { mayTakeOver, takeOver } from "./hosting";
import { musicSwitch } from "./music";
import { t } from "./words";

export function Menu(props: WithControls): JSX.Element {
  const { live, update, game, module, show, dismiss } = props;
  const opens = (dialog: DialogName, label: string, picture: string): JSX.Element => (
    <Tile label={label} onClick={() => show(dialog)}>
      <Prop src={picture} />
    </Tile>
  );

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
    props.act(seat, action);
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
        <SettingTile label={t("menu.sound")} picture={bell} setting={soundIsOn} />
        <Tile label={t("menu.music")} on={hasMusic} onClick={toggleMusic}>
          <Prop src={saxophone} />
        </Tile>
        {canSpeak && (
          <Tile label={t("read_aloud")} on={readAloudIsOn.value} onClick={toggleReading}>
            <Prop src={voice} />
          </Tile>
        )}
        {module.MenuTiles && (
          <module.MenuTiles table={update} act={act} invite={show} dismiss={dismiss} />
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

function saveRecord({ game, code }: Update): void {
  recordFile(code).then((record) => download(record, `${game}-${code}.json`), report);
}
