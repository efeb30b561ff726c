import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callOnce, isRefusal } from "../../client/connection";
import { enterTable } from "../../client/enter-table";
import type { Created, PlayOn as PlayOnRequest } from "../../client/generated/wire";
import { withKey } from "../../client/locker";
import { withAssets } from "../../kit/assets";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { report } from "../../kit/errors";
import { base64Of } from "../../kit/files";
import { draftsOf, requestFor } from "../home/drafts";
import { lastChosen } from "../home/Options";
import { SeatDraft } from "../home/SeatDraft";
import { t as common } from "../shared/words";
import type { LoadedReplay } from "./loaded-replay";
import { t } from "./words";

interface PlayOnProps {
  loaded: LoadedReplay;
  frame: number;
  onClose(): void;
}

/** Opens a new table at this frame. Anyone may take any seat, so one can try the other side. */
export function PlayOn({ loaded, frame, onClose }: PlayOnProps): JSX.Element {
  const [drafts, setDrafts] = useState(() => draftsOf(loaded.game, loaded.seats));
  const [isStarting, setStarting] = useState(false);

  async function start(): Promise<void> {
    setStarting(true);
    const { pauseMs, hints } = lastChosen();
    try {
      const created = await playOn(loaded, {
        step: loaded.replay.frames[frame]?.step ?? 0,
        seats: drafts.map(requestFor),
        settings: { bot_pause_ms: pauseMs },
        hints,
      });
      enterTable(created);
    } catch (error) {
      report(error);
      setStarting(false);
    }
  }

  const footer = (
    <Button icon="play" tone="sun" big autofocus disabled={isStarting} onClick={start}>
      {common("setup.play")}
    </Button>
  );
  return (
    <Dialog title={t("play_on.title")} class="set-up" onClose={onClose} footer={footer}>
      <p>{t("play_on.text", { move: frame })}</p>
      <ol class="plain-list drafts">
        {drafts.map((draft, seat) => (
          <SeatDraft
            key={draft.key}
            {...{ draft, drafts, seat, game: loaded.game }}
            onChange={(changed) => setDrafts(drafts.map((one) => (one === draft ? changed : one)))}
          />
        ))}
      </ol>
    </Dialog>
  );
}

/** A lesson goes on in the locker that its record names, or else in this browser's. */
async function playOn(loaded: LoadedReplay, fields: PlayOnRequest): Promise<Created> {
  const body = { ...fields, record_file: await base64Of(loaded.record) };
  const open = (): Promise<Created> =>
    callOnce("POST /api/records/play-on", (id) => ({ body: { ...body, id } }), withKey());
  try {
    return await open();
  } catch (error) {
    if (!isRefusal(error, "no_key") && !isRefusal(error, "unknown_key")) throw error;
  }
  await (await withAssets(import("../../games/emotions/key/KeyQuestion"))).openLocker();
  return open();
}
