import { useState } from "preact/hooks";
import { address, go } from "../../client/router";
import { type Draft, drafts, keepDraft, newDraft } from "../../games/between-us/collection";
import {
  changeHouseRules,
  isSame,
  type NamedTrack,
  packOf,
  templates,
  untitled,
} from "../../games/between-us/tracks";
import { messageOf } from "../../kit/errors";
import { notify } from "../../kit/Notices";
import { isPlayable } from "./editing";
import { addressOfDraft, diceIn, draftIdIn, trackIn } from "./links";
import { checkPack } from "./odds";
import { t } from "./words";

/** The draft that is shown, and then what undo leads back to. */
type Versions = [Draft, ...Draft[]];

export interface DraftHistory {
  draft: Draft;
  earlier: Draft[];
  edit(track: NamedTrack["track"]): void;
  rename(name: string): void;
  /** Shows another draft. The present one stays among the drafts. */
  open(draft: Draft): void;
  undo(): void;
  /** Stores the draft as it is shown, which a link's track is not until it is used. */
  keep(): Draft;
}

export function useDraftHistory(): DraftHistory {
  const [[draft, ...earlier], setVersions] = useState(firstVersions);

  function show(versions: Versions, first = false): Draft {
    const [next] = versions;
    const inStore = drafts().find(({ id }) => id === next.id);
    const lastSeen = [draft, ...earlier].find(({ id }) => id === next.id) ?? next;
    // If another tab has changed this draft, each goes on with one of its own.
    const id = inStore && !isSame(inStore, lastSeen) ? newDraft(next).id : next.id;
    const own = versions.map((one) => (one.id === next.id ? { ...one, id } : one)) as Versions;
    setVersions(own);
    keepDraft(own[0], first);
    // A reload must bring this draft, whatever a link or another tab holds.
    if (draftIdIn(address.value) !== id) go(addressOfDraft(id), "replaceState");
    return own[0];
  }

  return {
    draft,
    earlier,
    edit: (track) => show([{ ...draft, track }, draft, ...earlier]),
    rename: (name) => show([{ ...draft, name }, ...earlier]),
    open: (other) => show([other, draft, ...earlier], true),
    undo: () => earlier.length > 0 && show(earlier as Versions),
    keep: () => show([draft, ...earlier]),
  };
}

/** A link's track is a draft of its own, and undo leads back to the one that was left here. */
function firstVersions(): Versions {
  const left =
    drafts().find(({ id }) => id === draftIdIn(address.value)) ??
    drafts()[0] ??
    newDraft({ ...templates()[0], name: untitled() });
  const linked = trackIn(address.value);
  if (linked && isPlayable(linked.track)) {
    const dice = diceIn(address.value);
    if (dice) changeHouseRules({ dice });
    return [newDraft(linked), left];
  }
  if (linked)
    checkPack(packOf(linked.track)).catch((error) =>
      notify(t("builder.bad_link", { reason: messageOf(error) })),
    );
  return [left];
}
