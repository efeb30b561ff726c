import { useEffect } from "preact/hooks";
import { newId } from "../kit/ids";
import { read, remove, write } from "../kit/storage";
import { call, isFinalRefusal } from "./connection";
import type { Join as Person, Update } from "./generated/wire";
import { withSecret } from "./link-secrets";
import { withToken } from "./requests";
import { saveToken, tokenFor } from "./saved-tables";
import { gamesToContinue } from "./unfinished-games";

/** A request for a place at a table that has had no answer. It outlasts a reload. */
interface Unanswered {
  id: string;
  avatar?: Person["avatar"];
}

const PREFIX = "admission:";
const ASK_AGAIN_MS = 1000;

export function join(code: string, person: Person): Promise<void> {
  return admit(code, person.avatar, (id) =>
    call("POST /api/tables/{code}/join", { code, body: { ...person, id } }),
  );
}

/** From the link's secret, or from a game whose rematch this is. */
export async function findToken(code: string): Promise<void> {
  if (!tokenFor(code)) await gamesToContinue();
  await withSecret("claim", (secret) =>
    admit(code, null, (id) =>
      call("POST /api/tables/{code}/claim", { code, body: { secret, id } }, withToken(code)),
    ),
  );
}

/** If the table shows the face that this device joined with, but no answer came, asks again. */
export function useLostAnswer({ code, seats }: Update, onJoined: () => void): void {
  const avatar = read<Unanswered>(PREFIX + code)?.avatar;
  const hasLanded = Boolean(avatar) && seats.some((seat) => seat.avatar === avatar);
  useEffect(() => {
    if (!hasLanded) return;
    const timer = setInterval(() => {
      if (read(PREFIX + code)) join(code, { avatar }).then(onJoined, () => undefined);
    }, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [code, hasLanded]);
}

async function admit(
  code: string,
  avatar: Person["avatar"],
  ask: (id: string) => Promise<{ token: string }>,
): Promise<void> {
  const id = read<Unanswered>(PREFIX + code)?.id ?? newId();
  write(PREFIX + code, { id, avatar } satisfies Unanswered);
  try {
    saveToken(code, (await ask(id)).token);
    remove(PREFIX + code);
  } catch (error) {
    if (isFinalRefusal(error)) remove(PREFIX + code);
    throw error;
  }
}
