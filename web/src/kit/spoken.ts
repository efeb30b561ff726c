import { useEffect } from "preact/hooks";
import { readAloud } from "./speech";

/** Reads `text` aloud when it first shows, and whenever it changes. */
export function useSpoken(text: string): void {
  useEffect(() => readAloud(text), [text]);
}
