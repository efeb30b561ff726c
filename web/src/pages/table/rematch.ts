import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import type { LiveTable } from "../../client/live-table";
import { goToTable } from "../../client/router";
import { carryToken } from "../../client/saved-tables";
import { isGrownUpsPhone, isSpectator } from "../../client/table";
import { watchedCode } from "../../client/watching";

/** Opens a rematch, or goes to the one that somebody else has opened. */
export async function playAgain(live: LiveTable, bot?: string): Promise<void> {
  if (!live.update.value?.rematch) await live.send({ type: "rematch", bot });
  if (live.update.value) goToRematch(live.update.value);
}

/**
 * Players go to a rematch when they choose. The screen in the other room and the phone with a
 * lesson's controls follow at once, and a television when the last player has left the result.
 */
export function useFollowRematch(live: LiveTable, update: Update): void {
  const [wasOldNews] = useState(update.rematch !== null);
  const away = live.away.value;
  const allHaveLeft = update.seats.every(({ bot }, seat) => bot || away.includes(seat));
  const isNeeded = update.you.roles.join() === "station" || isGrownUpsPhone(update);
  const follows = isNeeded || (isSpectator(update) && allHaveLeft);
  useEffect(() => {
    if (follows && !wasOldNews) goToRematch(update);
  }, [update.rematch, follows]);
}

function goToRematch(update: Update): void {
  if (!update.rematch) return;
  carryToken(update.code, update.rematch);
  if (isSpectator(update)) watchedCode.value = update.rematch;
  goToTable(update.rematch);
}
