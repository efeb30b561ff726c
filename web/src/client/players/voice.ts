/** Whether those who are using the page can read it. */

import { effect, signal } from "@preact/signals";
import { nobodyReads } from "../../kit/speech";
import { currentPlayer, isNewDevice } from "./store";

/** A table's page sets it, for those who sit there. Elsewhere it is null. */
export const tableNeedsVoice = signal<boolean | null>(null);

export function speakToNonReaders(): void {
  effect(() => {
    const player = currentPlayer.value;
    nobodyReads.value = tableNeedsVoice.value ?? (player ? !player.canRead : isNewDevice());
  });
}
