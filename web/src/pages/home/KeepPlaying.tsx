import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShelfGame, Update } from "../../client/generated/wire";
import { deleteTable } from "../../client/requests";
import { goToTable } from "../../client/router";
import { isPutAway, putAway } from "../../client/saved-tables";
import { site } from "../../client/site";
import { IconButton } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { report } from "../../kit/errors";
import { TableList } from "./TableList";
import { t } from "./words";

export function KeepPlaying(props: { games: ShelfGame[]; tables: Update[] }): JSX.Element {
  const [asked, setAsked] = useState<string | null>(null);
  const confirm = (code: string): void => {
    putAway(code);
    // The site takes no codes, so nothing could open it again.
    if (site) deleteTable(code).catch(report);
    setAsked(null);
  };
  return (
    <>
      <TableList
        heading={t("continue")}
        games={props.games}
        tables={props.tables.filter(({ code }) => !isPutAway(code))}
        label={(title, names) => t("continue.label", { title, names })}
        onOpen={goToTable}
        remover={({ code }, about) => (
          <IconButton
            icon="close"
            label={t("put_away.label", about)}
            onClick={() => setAsked(code)}
          />
        )}
      />
      {asked && (
        <ConfirmDialog
          title={t("put_away.title")}
          yes={t("put_away")}
          no={t("put_away.no")}
          onSure={() => confirm(asked)}
          onClose={() => setAsked(null)}
        >
          <p>{site ? t("put_away.text_site") : t("put_away.text", { code: asked })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
