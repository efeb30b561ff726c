import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Created } from "../generated/wire";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { notify } from "../kit/Notices";
import { messageOf } from "../shell/api";
import { textOf } from "../shell/files";
import { draftsOf, requestFor } from "../shell/home/drafts";
import { lastChosen } from "../shell/home/Options";
import { SeatDraft } from "../shell/home/SeatDraft";
import { goToTable } from "../shell/router";
import { saveToken } from "../shell/saved";
import { t as shell } from "../shell/words";
import { ask, type Film } from "./film";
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
      const { code, token } = await ask<Created>("play-on", {
        record: JSON.parse(await textOf(film.record)),
        step: film.replay.frames[frame]?.step,
        seats: drafts.map(requestFor),
        settings: { bot_pause_ms: pauseMs },
        hints,
      });
      saveToken(code, token);
      goToTable(code);
    } catch (error) {
      notify(messageOf(error));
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
