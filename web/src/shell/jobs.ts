import { useEffect, useMemo } from "preact/hooks";
import { ApiError, apiUrl } from "./api";

/** Asks something that takes the server a while. It drops the job once `signal` aborts. */
export async function askJob<Answer>(
  path: string,
  body: object,
  signal?: AbortSignal,
): Promise<Answer> {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(apiUrl(path), { method: "POST", body: sent, signal });
  if (!response.ok) throw new ApiError(await response.json());
  return response.json();
}

/** Aborts when `key` changes, or the component goes. */
export function useAbortSignal(key: unknown): AbortSignal {
  const controller = useMemo(() => new AbortController(), [key]);
  useEffect(() => () => controller.abort(), [controller]);
  return controller.signal;
}
