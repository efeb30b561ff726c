import camera from "prop:film-projector";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../kit/Button";
import { Icon, Prop } from "../kit/Icon";
import { api, messageOf } from "../shell/api";
import { savedTable } from "../shell/continuing";
import { TableList } from "../shell/home/TableList";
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
export function Library({ onOpen }: { onOpen(film: Film): void }): JSX.Element {
  const [fault, setFault] = useState("");
  const [isReading, setReading] = useState(false);
  const recent = useLoaded("recent", () => {
    const codes = finishedCodes().slice(0, RECENT_GAMES);
    const tables = Promise.all(codes.map(async (code) => (await savedTable(code)) ?? []));
    return Promise.all([api.games(), tables.then((found) => found.flat())]);
  }).value;
  useTitle(t("open.title"));

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setFault("");
    setReading(true);
    try {
      // Read once, since the file may be changed or moved while it is watched.
      onOpen(await filmOf(new Blob([await file.arrayBuffer()])));
    } catch (error) {
      setFault(messageOf(error));
      setReading(false);
      input.value = "";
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
        <label class="button sun">
          <Icon name="upload" />
          {isReading ? shell("loading") : t("open.file")}
          <input type="file" accept=".json" onChange={(event) => open(event.currentTarget)} />
        </label>
        <p class="quiet">{t("open.how")}</p>
        <p role="alert">{fault}</p>
      </section>
    </main>
  );
}
