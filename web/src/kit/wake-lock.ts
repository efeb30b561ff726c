import { useEffect } from "preact/hooks";

/** Keeps the screen on. Browsers offer this only in a secure context. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const renew = (): void => {
      lock = lock.then((held) => {
        if (document.hidden || (held && !held.released)) return held;
        // A device that is saving its battery refuses, and play goes on without.
        return navigator.wakeLock.request("screen").catch(() => null);
      });
    };
    renew();
    // A hidden page loses its lock, and Safari grants one only after a tap.
    const occasions = ["visibilitychange", "click"];
    for (const type of occasions) document.addEventListener(type, renew);
    return () => {
      for (const type of occasions) document.removeEventListener(type, renew);
      lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
