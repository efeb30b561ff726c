import { useEffect, useMemo, useState } from "preact/hooks";
import type { Countdown, PhotoFinish, Sentence } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import type { RaceChannel, Table } from "../../client/table";
import { fly } from "../../kit/flight";
import { useChange } from "../../kit/motion";
import { chirp, type Mood } from "../../kit/sound";
import type { DiceGame, DiceView } from "./game";
import { Hand } from "./hand";
import { paramsOf } from "./words";

const PHOTO_MS = 3000;

/** A grab has no voice, since the silent game must not be given away. */
const MOODS: Partial<Record<string, Mood>> = {
  took: "happy",
  turned: "happy",
  letter: "surprised",
};
/** A voice follows its event's own sound. */
const VOICE_DELAY_SECONDS = 0.35;

export interface Race {
  hands: Hand[];
  /** The latest of each. A new object is a new one. */
  countdown: Countdown | null;
  photo: PhotoFinish | null;
}

/** What is passing in a race: all that the table signals, and never stores. */
export function useRace<View extends DiceView>(
  table: Table<View>,
  channel: RaceChannel,
  game: DiceGame<View>,
): Race {
  const hands = useMemo(() => table.seats.map((_, seat) => new Hand(seat, channel)), [channel]);
  const [countdown, setCountdown] = useState<Countdown | null>(null);
  const [photo, setPhoto] = useState<PhotoFinish | null>(null);

  useEffect(
    () =>
      channel.listen((signal) => {
        if (signal.type === "throwing") hands[signal.seat]?.seeThrow(signal.action, signal.ms);
        else if (signal.type === "withdrawn") hands[signal.seat]?.stopTumbling();
        else if (signal.type === "locked_out") hands[signal.seat]?.lockOut(signal.ms);
        else if (signal.type === "countdown") setCountdown(signal);
        else if (game.contested.includes(signal.action)) setPhoto(signal);
      }),
    [channel],
  );

  useEffect(() => {
    const timer = setTimeout(() => setPhoto(null), PHOTO_MS);
    return () => clearTimeout(timer);
  }, [photo]);

  useChange(table.seq, () => {
    for (const [seat, cup] of table.view.cups.entries()) {
      if (cup.dice.includes(0)) hands[seat]?.seeBlanks();
    }
    for (const event of table.events) {
      const landed = paramsOf(event, "threw");
      if (landed) hands[landed.seat]?.seeLanding();
      giveVoice(event, table);
      const flight = game.flight?.(event);
      if (!flight) continue;
      const from = document.querySelector(`[data-spot="${flight.spot}"]`);
      fly(flight.picture, from, document.querySelector(`[data-score="${flight.seat}"]`));
    }
  });

  return { hands, countdown, photo };
}

function giveVoice(event: Sentence, { seats }: Table<unknown>): void {
  const mood = MOODS[event.key];
  if (mood) chirp(seats[seatOf(event) ?? -1]?.avatar ?? "robot", mood, VOICE_DELAY_SECONDS);
}
