import { useEffect, useRef, useState } from "preact/hooks";
import type { Track, TrackOdds } from "../../../generated/wire";
import { ApiError, call, messageOf } from "../../../shell/api";
import { GAME, type HouseRules, packOf } from "../tracks";

/** Several taps in a row are one question. */
const SETTLE_MS = 350;
const RETRY_MS = 2500;

export function askOdds(track: Track, players = 2, options?: HouseRules): Promise<TrackOdds> {
  return call("solve", { game: GAME, players, options, content: packOf(track) });
}

export interface Odds {
  /** The latest that are known, which may be those of an earlier track. */
  odds?: TrackOdds;
  isCurrent: boolean;
  error?: string;
}

/** A track's odds. One question is asked at a time, however fast the track is edited. */
export function useOdds(track: Track, players: number, options: HouseRules): Odds {
  const question = JSON.stringify([track, players, options]);
  const [known, setKnown] = useState<{ question?: string; odds?: TrackOdds; error?: string }>({});
  const asking = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      if (!isWanted) return;
      try {
        const odds = await askOdds(track, players, options);
        if (isWanted) setKnown({ question, odds });
      } catch (error) {
        if (!isWanted) return;
        setKnown(({ odds }) => ({ odds, error: messageOf(error) }));
        const isFinal = error instanceof ApiError && error.refusal.status === 400;
        if (!isFinal) timer = setTimeout(queue, RETRY_MS);
      }
    }
    const queue = (): void => {
      asking.current = asking.current.then(ask);
    };
    let timer = setTimeout(queue, SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { ...known, isCurrent: known.question === question };
}
