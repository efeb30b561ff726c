import camera from "prop:film-projector";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../kit/Button";
import { FileButton } from "../kit/FileButton";
import { Prop } from "../kit/Icon";
import { api, messageOf } from "../shell/api";
import { savedTable } from "../shell/continuing";
import { whereItOpens } from "../shell/documents";
import { TableList } from "../shell/home/TableList";
import { useAbortSignal } from "../shell/jobs";
import { useLoaded } from "../shell/loading";
import { useTitle } from "../shell/Page";
import { goHome, goToReplay } from "../shell/router";
import { finishedCodes } from "../shell/saved";
import { t as shell } from "../shell/words";
import { type Film, filmOf } from "./film";
import { t } from "./words";
import "./library.css";

const RECENT_GAMES = 12;

/** This browser's finished games, and the way to open a record. */
export function Library({ onOpen }: { onOpen(film: Film): Promise<void> }): JSX.Element {
  const [fault, setFault] = useState("");
  const [isReading, setReading] = useState(false);
  const recent = useLoaded("recent", () => {
    const codes = finishedCodes().slice(0, RECENT_GAMES);
    const tables = Promise.all(codes.map(async (code) => (await savedTable(code)) ?? []));
    return Promise.all([api.games(), tables.then((found) => found.flat())]);
  }).value;
  const signal = useAbortSignal(null);
  useTitle(t("open.title"));

  async function open(file: File): Promise<void> {
    setFault("");
    setReading(true);
    try {
      // Read once, since the file may be changed or moved while it is watched.
      await onOpen(await filmOf(new Blob([await file.arrayBuffer()]), file.name, signal));
    } catch (error) {
      setFault((await whereItOpens(file, ({ kind }) => kind === "record")) ?? messageOf(error));
      setReading(false);
    }
  }

  return (
    <main class="library">
      <header>
        <IconButton icon="home" label={shell("home")} onClick={goHome} />
        <h1>{t("open.title")}</h1>
      </header>
      {recent && (
        <TableList
          heading={t("open.recent")}
          games={recent[0]}
          tables={recent[1]}
          label={(title, names) => t("open.watch", { title, names })}
          onOpen={goToReplay}
        />
      )}
      <section class="panel">
        <Prop src={camera} />
        <FileButton
          label={isReading ? shell("loading") : t("open.file")}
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
