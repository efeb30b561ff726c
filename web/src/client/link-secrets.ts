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
