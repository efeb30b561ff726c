import { useLayoutEffect } from "preact/hooks";
import { seatedPlayers } from "../../client/players/results";
import { tableNeedsVoice } from "../../client/players/voice";
import { isGrownUpsPhone } from "../../client/table";
import type { AtTable } from "./context";

/** A game is read aloud by default if any of this device's players in it cannot read. */
export function useVoiceFor({ update, game }: AtTable): void {
  const needsVoice = game.supervised
    ? !isGrownUpsPhone(update)
    : seatedPlayers(update).some(({ player }) => !player.canRead);
  useLayoutEffect(() => {
    tableNeedsVoice.value = needsVoice;
    return () => {
      tableNeedsVoice.value = null;
    };
  }, [needsVoice]);
}
