/** Only one tab of a site runs the application. Where there are no locks, the latest one wins. */

import { STORAGE_NAME } from "../../kit/site-name";

/** After a reload, the page before may hold the lock for a moment longer. */
const PATIENCE_MS = 1500;

/** Gives whether this tab has the lock. It keeps it until another tab takes it. */
export function lockTab(onTaken: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    let isHeld = false;
    const hold = (): Promise<never> => {
      clearTimeout(timer);
      isHeld = true;
      return new Promise(() => resolve(true));
    };
    navigator.locks.request(STORAGE_NAME, { signal: patience.signal }, hold).catch(() => {
      if (isHeld) onTaken();
      // A browser that blocks storage refuses locks too, but then there is nothing to guard.
      else resolve(!patience.signal.aborted);
    });
  });
}

/** The page starts anew, and so reads all that the other tab has stored. */
export async function takeOverFromOtherTab(): Promise<void> {
  await navigator.locks?.request(STORAGE_NAME, { steal: true }, () => undefined);
  location.reload();
}
