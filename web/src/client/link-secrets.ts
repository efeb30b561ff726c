import { useEffect, useState } from "preact/hooks";
import { notify } from "../kit/Notices";
import { isFinalRefusal } from "./connection";

/**
 * Hands the secret in the address to `use`, if there is one. It is wiped from the address once the
 * server has answered, so that a reload can try again until then.
 */
export async function withSecret(
  name: string,
  use: (secret: string) => Promise<void>,
): Promise<void> {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (!secret) return;
  try {
    await use(secret);
  } catch (error) {
    if (!isFinalRefusal(error)) throw error;
    notify(error.message);
  }
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

/**
 * A count that rises whenever a page must look for a secret again, and a way to raise it.
 * A link to the page that is already open changes only the hash, and loads nothing.
 */
export function useVisits(): [visit: number, reenter: () => void] {
  const [visit, setVisit] = useState(0);
  const reenter = (): void => setVisit((count) => count + 1);
  useEffect(() => {
    addEventListener("hashchange", reenter);
    return () => removeEventListener("hashchange", reenter);
  }, []);
  return [visit, reenter];
}
