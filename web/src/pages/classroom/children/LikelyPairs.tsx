import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../kit/Button";
import { described } from "./ChildFace";
import { areKnownApart, keepApart } from "./known-apart";
import { MergeDialog } from "./MergeDialog";
import { likelyPairs, type Pair } from "./names";
import type { Roster } from "./roster";
import { t } from "./words";

/** Asks about one pair at a time, so that the groups stay in view. */
export function LikelyPairs({ roster }: { roster: Roster }): JSX.Element {
  const [merging, setMerging] = useState<Pair>();
  const pair = likelyPairs(roster.children).find(([a, b]) => !areKnownApart(a.id, b.id));
  return (
    <>
      {pair && (
        <div key={pair[0].id + pair[1].id} class="panel likely-pair screen-only">
          <p>{t("pair.question", { a: described(pair[0]), b: described(pair[1]) })}</p>
          <Button icon="people" onClick={() => setMerging(pair)}>
            {t("pair.merge")}
          </Button>
          <Button onClick={() => keepApart(pair[0].id, pair[1].id)}>{t("pair.apart")}</Button>
        </div>
      )}
      {merging && (
        <MergeDialog
          child={merging[0]}
          suggested={merging[1]}
          roster={roster}
          onClose={() => setMerging(undefined)}
        />
      )}
    </>
  );
}
