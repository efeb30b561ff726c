import { useEffect, useState } from "preact/hooks";
import type { Track, TrackOdds } from "../../../generated/wire";
import { ApiError, messageOf } from "../../../shell/api";
import { askJob, useAbortSignal } from "../../../shell/jobs";
import { GAME, type HouseRules, packOf } from "../tracks";

/** Several taps in a row are one question. */
const BEFORE_ESTIMATE_MS = 120;
const BEFORE_SOLVING_MS = 400;
const RETRY_MS = 2500;

/** Rejects with the server's words for what is wrong with a pack. */
export function checkPack(content: object): Promise<unknown> {
  return askJob("solve", { game: GAME, content, estimate: true });
}

export interface Odds {
  /** The latest that are known, which may be those of an earlier track. */
  odds?: TrackOdds;
  /** Whether they are only the first estimate. */
  isRough: boolean;
  isCurrent: boolean;
  error?: string;
}

/** A track's odds: an estimate, and then the full figures. An edit drops the question before. */
export function useOdds(track: Track, players: number, options: HouseRules): Odds {
  const problem = { game: GAME, players, options, content: packOf(track) };
  const question = JSON.stringify(problem);
  const signal = useAbortSignal(question);
  const [known, setKnown] = useState<Omit<Odds, "isCurrent"> & { signal?: AbortSignal }>({
    isRough: false,
  });
  useEffect(() => {
    async function ask(estimate: boolean): Promise<void> {
      try {
        const odds = await askJob<TrackOdds>("solve", { ...problem, estimate }, signal);
        if (signal.aborted) return;
        setKnown({ signal, odds, isRough: estimate });
        if (estimate) setTimeout(() => ask(false), BEFORE_SOLVING_MS);
      } catch (error) {
        if (signal.aborted) return;
        setKnown((before) => ({ ...before, error: messageOf(error) }));
        const isFinal = error instanceof ApiError && error.refusal.status === 400;
        if (!isFinal) setTimeout(() => ask(estimate), RETRY_MS);
      }
    }
    setTimeout(() => ask(true), BEFORE_ESTIMATE_MS);
  }, [signal]);
  return { ...known, isCurrent: known.signal === signal };
}
