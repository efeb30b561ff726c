import { useEffect, useState } from "preact/hooks";
import { photosLoaded } from "../../../games/emotions/LockerPhoto";

/** What was last asked to be printed, and a way to ask. The page is drawn with it first. */
export function usePrinting<T>(): [T | undefined, (what: T) => void] {
  const [request, setRequest] = useState<{ what: T }>();
  useEffect(() => {
    if (request) photosLoaded().then(() => print());
  }, [request]);
  return [request?.what, (what) => setRequest({ what })];
}
