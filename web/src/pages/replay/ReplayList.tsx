import camera from "prop:film-projector";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { lookAtTable, shelfGames } from "../../client/requests";
import { goHome, goToReplay } from "../../client/router";
import { finishedCodes } from "../../client/saved-tables";
import { isHost } from "../../client/table";
import { savedTable } from "../../client/unfinished-games";
import { IconButton } from "../../kit/Button";
import { messageOf } from "../../kit/errors";
import { FileButton } from "../../kit/FileButton";
import { Prop } from "../../kit/Icon";
import { useAbortSignal, useLoaded } from "../../kit/loading";
import { TableList } from "../home/TableList";
import { whereItOpens } from "../shared/documents";
import { useTitle } from "../shared/Page";
import { t as common } from "../shared/words";
import { DeleteGame } from "./DeleteGame";
import { type LoadedReplay, loadReplay } from "./loaded-replay";
import { t } from "./words";
import "./replay-list.css";

const RECENT_GAMES = 12;

/** This browser's finished games, and the way to open a record. */
export function ReplayList({
  onOpen,
}: {
  onOpen(loaded: LoadedReplay): Promise<void>;
}): JSX.Element {
  const [fault, setFault] = useState("");
  const [isReading, setReading] = useState(false);
  const [lastDeleted, setDeleted] = useState("");
  const recent = useLoaded(lastDeleted, () => {
    const codes = finishedCodes().slice(0, RECENT_GAMES);
    const tables = Promise.all(codes.map(async (code) => (await finishedTable(code)) ?? []));
    return Promise.all([shelfGames(), tables.then((found) => found.flat())]);
  }).value;
  const signal = useAbortSignal(null);
  useTitle(t("open.title"));

  async function open(file: File): Promise<void> {
    setFault("");
    setReading(true);
    try {
      // Read once, since the file may be changed or moved while it is watched.
      await onOpen(await loadReplay(new Blob([await file.arrayBuffer()]), file.name, signal));
    } catch (error) {
      setFault((await whereItOpens(file, ({ kind }) => kind === "record")) ?? messageOf(error));
      setReading(false);
    }
  }

  return (
    <main class="replay-list">
      <header>
        <IconButton icon="home" label={common("home")} onClick={goHome} />
        <h1>{t("open.title")}</h1>
      </header>
      {recent && (
        <TableList
          heading={t("open.recent")}
          games={recent[0]}
          tables={recent[1]}
          label={(title, names) => t("open.watch", { title, names })}
          onOpen={goToReplay}
          remover={(table, about) =>
            isHost(table) && (
              <DeleteGame
                code={table.code}
                label={t("delete.label", about)}
                onDeleted={() => setDeleted(table.code)}
              />
            )
          }
        />
      )}
      <section class="panel">
        <Prop src={camera} />
        <FileButton
          label={isReading ? common("loading") : t("open.file")}
          accept=".json"
          tone="sun"
          onFiles={([file]) => open(file)}
        />
        <p class="quiet">{t("open.how")}</p>
        <p role="alert">{fault}</p>
      </section>
    </main>
  );
}

/** Only a token shows a lesson's nicknames, but its seat may have been given away. */
function finishedTable(code: string): Promise<Update | null> {
  return lookAtTable(code, true).catch(() => savedTable(code));
}
