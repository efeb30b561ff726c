import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Created } from "../generated/wire";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { withStyles } from "../kit/styles";
import { callOnce, isRefusal, report } from "../shell/api";
import { base64Of } from "../shell/files";
import { draftsOf, requestFor } from "../shell/home/drafts";
import { lastChosen } from "../shell/home/Options";
import { SeatDraft } from "../shell/home/SeatDraft";
import { keys } from "../shell/keys";
import { goToTable } from "../shell/router";
import { saveToken } from "../shell/saved";
import { t as shell } from "../shell/words";
import type { Film } from "./film";
import { t } from "./words";

interface PlayOnProps {
  film: Film;
  frame: number;
  onClose(): void;
}

/** Opens a new table at this frame. Anyone may take any seat, so one can try the other side. */
export function PlayOn({ film, frame, onClose }: PlayOnProps): JSX.Element {
  const [drafts, setDrafts] = useState(() => draftsOf(film.game, film.seats));
  const [isStarting, setStarting] = useState(false);

  async function start(): Promise<void> {
    setStarting(true);
    const { pauseMs, hints } = lastChosen();
    try {
      const { code, token } = await playOn(film, {
        step: film.replay.frames[frame]?.step,
        seats: drafts.map(requestFor),
        settings: { bot_pause_ms: pauseMs },
        hints,
      });
      saveToken(code, token);
      goToTable(code);
    } catch (error) {
      report(error);
      setStarting(false);
    }
  }

  const footer = (
    <Button icon="play" tone="sun" big autofocus disabled={isStarting} onClick={start}>
      {shell("setup.play")}
    </Button>
  );
  return (
    <Dialog title={t("play_on.title")} class="set-up" onClose={onClose} footer={footer}>
      <p>{t("play_on.text", { move: frame })}</p>
      <ol class="drafts">
        {drafts.map((draft, seat) => (
          <SeatDraft
            key={draft.key}
            {...{ draft, drafts, seat, game: film.game }}
            onChange={(changed) => setDrafts(drafts.map((one) => (one === draft ? changed : one)))}
          />
        ))}
      </ol>
    </Dialog>
  );
}

/** A lesson goes on in the locker that its record names, or else in this browser's. */
async function playOn(film: Film, fields: object): Promise<Created> {
  const body = { ...fields, record_file: await base64Of(film.record) };
  const open = (): Promise<Created> => callOnce("records/play-on", body, keys.value[0]);
  try {
    return await open();
  } catch (error) {
    if (!isRefusal(error, "no_key") && !isRefusal(error, "unknown_key")) throw error;
  }
  await (await withStyles(import("../classroom/KeyQuestion"))).openLocker();
  return open();
}
