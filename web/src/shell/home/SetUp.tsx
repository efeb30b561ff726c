import rabbit from "prop:rabbit";
import rocket from "prop:rocket";
import turtle from "prop:turtle";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entryFor } from "../../games/registry";
import type { ShelfGame } from "../../generated/wire";
import { Button, IconButton } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { Dialog } from "../../kit/Dialog";
import { Prop } from "../../kit/Icon";
import { notify } from "../../kit/Notices";
import { read, write } from "../../kit/storage";
import { api, messageOf } from "../api";
import { textOf } from "../files";
import { HowToPlay } from "../HowToPlay";
import { useLoaded } from "../loading";
import { goToTable } from "../router";
import { saveToken } from "../saved";
import { t } from "../words";
import { type Draft, firstDrafts, newDraft, rememberCrew, requestFor } from "./drafts";
import { SeatDraft } from "./SeatDraft";
import "./set-up.css";

const USUAL_PAUSE_MS = 1200;
const PACES = [
  { value: 2400, label: t("setup.slow"), picture: <Prop src={turtle} /> },
  { value: USUAL_PAUSE_MS, label: t("setup.normal"), picture: <Prop src={rabbit} /> },
  { value: 500, label: t("setup.fast"), picture: <Prop src={rocket} /> },
];

export function SetUp({ game, onClose }: { game: ShelfGame; onClose(): void }): JSX.Element {
  const [drafts, setDrafts] = useState(() => firstDrafts(game));
  const [pauseMs, setPauseMs] = useState(read<number>("bot-pause") ?? USUAL_PAUSE_MS);
  const [pack, setPack] = useState<File | undefined>();
  const [isStarting, setStarting] = useState(false);
  const [showsHow, setShowsHow] = useState(false);
  const module = useLoaded(game.id, () => entryFor(game.id).load()).value?.default;

  async function start(): Promise<void> {
    setStarting(true);
    write("bot-pause", pauseMs);
    try {
      const { code, token } = await api.create({
        game: game.id,
        seats: drafts.map(requestFor),
        settings: { bot_pause_ms: pauseMs },
        content: pack && (await textOf(pack)),
      });
      saveToken(code, token);
      rememberCrew(drafts);
      goToTable(code);
    } catch (error) {
      notify(messageOf(error));
      setStarting(false);
    }
  }

  const replace = (old: Draft, ...others: Draft[]): void =>
    setDrafts(drafts.flatMap((draft) => (draft === old ? others : draft)));
  const footer = (
    <>
      <IconButton icon="help" label={t("how")} onClick={() => setShowsHow(true)} />
      <Button icon="play" tone="sun" big autofocus disabled={isStarting} onClick={start}>
        {t("setup.play")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={game.title} class="set-up" onClose={onClose} footer={footer}>
        <ol class="drafts">
          {drafts.map((draft, seat) => (
            <SeatDraft
              key={draft.key}
              {...{ draft, drafts, seat, game }}
              onChange={(changed) => replace(draft, changed)}
              onRemove={drafts.length > game.box.min_players ? () => replace(draft) : undefined}
            />
          ))}
        </ol>
        {drafts.length < game.box.max_players && (
          <div class="buttons">
            <Button icon="plus" onClick={() => setDrafts([...drafts, newDraft(game, drafts)])}>
              {t("setup.add")}
            </Button>
          </div>
        )}
        <details>
          <summary>{t("setup.more")}</summary>
          <div class="options">
            <Choice
              legend={t("setup.pace")}
              titled
              options={PACES}
              value={pauseMs}
              onChange={setPauseMs}
            />
            <label>
              {t("setup.pack")}
              <input
                type="file"
                accept=".toml,.json"
                onChange={(event) => setPack(event.currentTarget.files?.[0])}
              />
            </label>
          </div>
        </details>
      </Dialog>
      {showsHow && module && <HowToPlay game={module} onClose={() => setShowsHow(false)} />}
    </>
  );
}
