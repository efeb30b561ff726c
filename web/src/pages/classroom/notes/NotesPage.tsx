import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../client/connection";
import { contents, withKey } from "../../../client/locker";
import { ChildChart, dateOf, GamesChart } from "../../../games/emotions/notes/ChildChart";
import { byChild, byEmotion, type ChildHistory } from "../../../games/emotions/notes/tallies";
import { Button } from "../../../kit/Button";
import { download } from "../../../kit/downloads";
import { useLoaded } from "../../../kit/loading";
import { attempt } from "../../../kit/work";
import { forgetName } from "../../home/last-seats";
import { Confirm } from "../fields";
import { t } from "../words";
import "./notes-page.css";

function exportNotes(kind: "xlsx" | "csv", child?: string): void {
  attempt(async () => {
    const sheet = await call(
      "POST /api/classroom/notes/export",
      { body: { kind, child } },
      withKey(),
    );
    download(sheet, `${child ?? t("page.notes")}.${kind}`);
  });
}

export function NotesPage(): JSX.Element {
  const [deletions, setDeletions] = useState(0);
  const [isErasing, setErasing] = useState(false);
  const [doomed, setDoomed] = useState<string | null>(null);
  // One child's notes are printed alone, so that they can be handed to that child's family.
  const [printing, setPrinting] = useState<{ child?: string } | null>(null);
  useEffect(() => {
    if (printing) print();
  }, [printing]);
  const { value: games, error } = useLoaded(deletions, () =>
    call("GET /api/classroom/notes", {}, withKey()),
  );
  if (!games) return <p role="status">{error ?? t("notes.loading")}</p>;
  const children = byChild(games);
  const erasing = isErasing && <p role="status">{t("notes.still_erasing")}</p>;
  if (children.length === 0) return erasing || <p>{t("notes.none")}</p>;

  const forget = async (name: string): Promise<void> => {
    forgetName(name);
    const unfinished = await call(
      "POST /api/classroom/notes/forget",
      { body: { name } },
      withKey(),
    );
    setErasing(unfinished !== null);
    setDeletions(deletions + 1);
  };
  return (
    <>
      {erasing}
      <p>{t("notes.caution")}</p>
      <div class="tools">
        <Button icon="print" onClick={() => setPrinting({})}>
          {t("notes.print_all")}
        </Button>
        {(["xlsx", "csv"] as const).map((kind) => (
          <Button key={kind} icon="download" onClick={() => exportNotes(kind)}>
            {t(`export.${kind}`)}
          </Button>
        ))}
      </div>
      <div class="children">
        {children.map((child) => (
          <Child
            key={child.name}
            child={child}
            isPrinted={(printing?.child ?? child.name) === child.name}
            onPrint={() => setPrinting({ child: child.name })}
            onDelete={() => setDoomed(child.name)}
          />
        ))}
      </div>
      {doomed !== null && (
        <Confirm title={t("delete")} onSure={() => forget(doomed)} onClose={() => setDoomed(null)}>
          {t("notes.delete_sure", { name: doomed })}
        </Confirm>
      )}
    </>
  );
}

interface ChildProps {
  child: ChildHistory;
  isPrinted: boolean;
  onPrint(): void;
  onDelete(): void;
}

function Child({ child, isPrinted, onPrint, onDelete }: ChildProps): JSX.Element {
  const { name } = child;
  const games = child.games.filter(({ tallies }) => tallies.length > 0);
  const faces = contents.value?.decks.flatMap(({ deck }) => deck.emotions ?? []) ?? [];
  const date = dateOf(games.at(-1)?.started_ms ?? 0);
  return (
    <section class={`paper-panel ${isPrinted ? "" : "screen-only"}`} aria-label={name}>
      <h2>{name}</h2>
      {games.length > 0 && <p>{t("notes.games", { games: games.length, date })}</p>}
      <ChildChart tallies={byEmotion(games.flatMap((game) => game.tallies))} faces={faces} />
      {games.length > 1 && (
        <>
          <h3>{t("notes.by_game")}</h3>
          <GamesChart child={child} />
        </>
      )}
      <div class="tools">
        <Button icon="print" onClick={onPrint}>
          {t("print")}
        </Button>
        <Button icon="download" onClick={() => exportNotes("xlsx", name)}>
          {t("notes.export")}
        </Button>
        <Button icon="bin" onClick={onDelete}>
          {t("delete")}
        </Button>
      </div>
    </section>
  );
}
