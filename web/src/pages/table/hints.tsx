import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../client/connection";
import type { SeenHint, Update } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import { withToken } from "../../client/requests";
import { IconButton } from "../../kit/Button";
import { report } from "../../kit/errors";
import { notify } from "../../kit/Notices";
import { play } from "../../kit/sound";
import { t } from "./words";

export interface Hints {
  shown: SeenHint[];
  /** Null while there is nothing to ask about. */
  button: JSX.Element | null;
  dismiss(): void;
}

export function hintFor(code: string, seat: number): Promise<SeenHint> {
  return call("POST /api/tables/{code}/hint", { code, body: { seat } }, withToken(code));
}

/** A hint lasts until the position changes. In a race, that is until its own seat has acted. */
export function useHints(update: Update, isRace: boolean): Hints {
  const [given, setGiven] = useState<SeenHint[]>([]);
  const [isAsking, setAsking] = useState(false);
  const changedSeq = useRef<Record<number, number>>({});
  for (const seat of update.you.seats) {
    const isOwn = update.events.some((event) => seatOf(event) === seat);
    if (isOwn || !isRace) changedSeq.current[seat] = update.seq;
  }
  const isOffered = ({ offer }: SeenHint): boolean =>
    update.offers.some(({ seat, action }) => seat === offer.seat && action === offer.action);
  const shown = given.filter(
    (hint) =>
      update.hints && isOffered(hint) && hint.seq >= (changedSeq.current[hint.offer.seat] ?? 0),
  );
  useEffect(() => {
    if (shown.length < given.length) setGiven(shown);
  });

  async function ask(): Promise<void> {
    if (isAsking) return;
    const seats = [...new Set(update.offers.map(({ seat }) => seat))];
    if (seats.length === 0) return notify(t("hint.not_now"));
    setAsking(true);
    try {
      setGiven(await Promise.all(seats.map((seat) => hintFor(update.code, seat))));
      play("pick");
    } catch (error) {
      report(error);
    }
    setAsking(false);
  }

  // In a race, a button that came and went would tell what only sharp eyes should notice.
  const mayAsk = isRace ? update.you.seats.length > 0 : update.offers.length > 1;
  const button =
    update.hints && update.status === "playing" && mayAsk ? (
      <span class="hint-button" aria-busy={isAsking}>
        <IconButton icon="bulb" label={t("hint.ask")} onClick={ask} />
      </span>
    ) : null;
  return { shown, button, dismiss: () => setGiven([]) };
}
