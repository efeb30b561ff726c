import { useEffect, useState } from "preact/hooks";
import { call, RefusalError } from "../../client/connection";
import type { Track, TrackOdds } from "../../client/generated/wire";
import { GAME, type HouseRules, packOf } from "../../games/between-us/tracks";
import { messageOf } from "../../kit/errors";
import { useAbortSignal } from "../../kit/loading";

/** Several taps in a row are one question. */
const BEFORE_ESTIMATE_MS = 120;
const BEFORE_SOLVING_MS = 400;
const RETRY_MS = 2500;

/** Rejects with the server's words for what is wrong with a pack. */
export function checkPack(content: Record<string, unknown>): Promise<unknown> {
  return call("POST /api/solve", { body: { game: GAME, content, estimate: true } });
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
        const body = { ...problem, options: { ...options }, estimate };
        const odds = (await call("POST /api/solve", { body }, { signal })) as unknown as TrackOdds;
        if (signal.aborted) return;
        setKnown({ signal, odds, isRough: estimate });
        if (estimate) setTimeout(() => ask(false), BEFORE_SOLVING_MS);
      } catch (error) {
        if (signal.aborted) return;
        setKnown((before) => ({ ...before, error: messageOf(error) }));
        const isFinal = error instanceof RefusalError && error.refusal.status === 400;
        if (!isFinal) setTimeout(() => ask(estimate), RETRY_MS);
      }
    }
    setTimeout(() => ask(true), BEFORE_ESTIMATE_MS);
  }, [signal]);
  return { ...known, isCurrent: known.signal === signal };
}
