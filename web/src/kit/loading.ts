import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "./errors";

export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** The result of `load`, which runs again when `key` changes. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { key?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ key, value }),
      (error) => isWanted && setResult({ key, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return result.key === key ? result : {};
}

/** Aborts when `key` changes, or the component goes. */
export function useAbortSignal(key: unknown): AbortSignal {
  const controller = useMemo(() => new AbortController(), [key]);
  useEffect(() => () => controller.abort(), [controller]);
  return controller.signal;
}
