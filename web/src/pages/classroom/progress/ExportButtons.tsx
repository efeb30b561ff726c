import type { JSX } from "preact";
import { call } from "../../../client/connection";
import type { Child } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { Button } from "../../../kit/Button";
import { download } from "../../../kit/downloads";
import { attempt } from "../../../kit/work";
import { t as common } from "../words";
import { t } from "./words";

/** For one child's notes, or else everyone's. */
export function ExportButtons({ child }: { child?: Child }): JSX.Element {
  async function exportAs(kind: "xlsx" | "csv"): Promise<void> {
    const body = { kind, child_id: child?.id };
    const sheet = await call("POST /api/classroom/notes/export", { body }, withKey());
    download(sheet, `${child?.nickname ?? t("notes")}.${kind}`);
  }
  return (
    <>
      {(["xlsx", "csv"] as const).map((kind) => (
        <Button key={kind} icon="download" onClick={() => attempt(() => exportAs(kind))}>
          {common(`export.${kind}`)}
        </Button>
      ))}
    </>
  );
}
