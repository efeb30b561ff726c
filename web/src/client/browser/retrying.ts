const FIRST_PAUSE_MS = 2000;

/** Waits twice as long after each failure, up to `longestMs`, or until the network is back. */
export function pauseAfter(failures: number, longestMs: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, Math.min(longestMs, FIRST_PAUSE_MS * 2 ** (failures - 1)));
  });
}
