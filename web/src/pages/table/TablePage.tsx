import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goHome } from "../../client/router";
import { reachesOtherDevices } from "../../client/site";
import { holdsEveryPerson, isFinished, isSpectator, mayPause, type Role } from "../../client/table";
import { Button, IconButton } from "../../kit/Button";
import { moveFocusByArrow } from "../../kit/focus";
import { useBack } from "../../kit/history";
import { usePress } from "../../kit/holding";
import { Icon } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { SoundSign } from "../../kit/SoundSign";
import { canSpeak, readAloudIsOn, sayItAgain } from "../../kit/speech";
import { showTouch } from "../../kit/touch";
import { tellIfVoiceIsMissing } from "../../kit/voice/missing";
import { useWakeLock } from "../../kit/wake-lock";
import { t as kitWords } from "../../kit/words";
import { t as common } from "../shared/words";
import { useAnnouncer } from "./announcer";
import { useAutoPause } from "./auto-pause";
import type { AtTable, DialogName } from "./context";
import { HintView } from "./HintView";
import { useHints } from "./hints";
import { useLastGameNotice } from "./last-game";
import { useMusic } from "./music";
import { PracticeBar, PracticeResult } from "./Practice";
import { Result } from "./Result";
import { News } from "./Story";
import { TableDialogs } from "./TableDialogs";
import { TutorialGuide } from "./TutorialGuide";
import { useVoiceFor } from "./voice";
import { t } from "./words";
import "../../games/shared/layout.css";
import "./table-page.css";

export function TablePage(props: AtTable): JSX.Element {
  const { live, update, game, module } = props;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const guarded = game.supervised;
  // A game for one device has no use for its code. The menu still has it, for a television.
  const showsCode = reachesOtherDevices && !update.practice && !holdsEveryPerson(update);
  const pressToShare = usePress(() => setDialog("share"), guarded);
  useVoiceFor(props);
  useLastGameNotice(update);
  useBack(guarded ? () => notify(kitWords("hold.to_leave")) : null, "page");
  useWakeLock(update.status === "playing");
  useAnnouncer(update, module);
  useMusic(props);
  useAutoPause(props);
  const hints = useHints(update, game.real_time);

  function act(seat: number, action: string): void {
    if (isSpectator(update)) notify(t("only_watching"));
    else live.send({ type: "action", seen: update.seq, seat, action });
  }

  function undo(): void {
    if (update.undo !== null) live.send({ type: "undo", seen: update.seq, seat: update.undo });
  }

  function dismiss(role: Role): void {
    live.send({ type: "dismiss", role });
  }

  function sayIt(): void {
    tellIfVoiceIsMissing();
    readAloudIsOn.value = true;
    sayItAgain();
  }

  return (
    <main
      class={`table-page ${game.real_time ? "race" : ""}`}
      data-seq={update.seq}
      data-status={update.status}
      data-puzzle={update.practice?.puzzle ?? undefined}
      onKeyDown={moveFocusByArrow}
      onPointerDownCapture={showTouch}
    >
      <h1 class="unseen">{game.title}</h1>
      <nav class="bar" aria-label={common("bar")}>
        <IconButton icon="home" label={common("home")} onClick={goHome} guarded={guarded} />
        <div class="bar-middle">
          {update.practice && <PracticeBar update={update} />}
          {showsCode && (
            <button
              type="button"
              class="bar-code"
              aria-label={t("share.open", { code: update.code })}
              {...pressToShare}
            >
              {isSpectator(update) && <Icon name="eye" />}
              <span translate={false}>{update.code}</span>
            </button>
          )}
          <SoundSign />
        </div>
        {game.real_time && hints.button}
        {canSpeak && (
          <IconButton
            icon="speak"
            label={t(readAloudIsOn.value ? "say_again" : "read_aloud")}
            lit={readAloudIsOn.value}
            onClick={sayIt}
          />
        )}
        <IconButton icon="help" label={common("how")} onClick={() => setDialog("how")} />
        {!update.practice && (
          <IconButton
            icon="menu"
            label={t("menu")}
            onClick={() => setDialog("menu")}
            guarded={guarded}
          />
        )}
      </nav>
      {/* Ahead of the prompt, so that what happened is read out before what to do. */}
      <News update={update} game={game} module={module} />
      <module.Screen
        table={update}
        away={live.away.value}
        hints={hints.shown}
        story={live.story.value}
        act={act}
        undo={undo}
        race={live}
        invite={setDialog}
        dismiss={dismiss}
      />
      {!game.real_time && hints.button}
      <HintView hints={hints.shown} game={game} module={module} onClose={hints.dismiss} />
      {hints.shown.length === 0 && <TutorialGuide update={update} tutorial={module.tutorial} />}
      {update.status === "paused" && <Paused {...props} />}
      {isFinished(update) &&
        (update.practice ? <PracticeResult {...props} /> : <Result {...props} />)}
      <TableDialogs {...props} dialog={dialog} show={setDialog} act={act} dismiss={dismiss} />
    </main>
  );
}

function Paused({ live, update, game }: AtTable): JSX.Element {
  return (
    <div class="paused">
      <div class="panel">
        <Icon name="pause" />
        <h2>{t("paused")}</h2>
        {mayPause(update, game) ? (
          <Button icon="play" tone="sun" big onClick={() => live.send({ type: "resume" })}>
            {t("paused.resume")}
          </Button>
        ) : (
          <p>{t("paused.guest")}</p>
        )}
      </div>
    </div>
  );
}
