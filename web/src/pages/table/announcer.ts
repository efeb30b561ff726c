import { useEffect } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { isFirstGame } from "../../client/table";
import type { GameModule } from "../../games/shared/game";
import { liveMixer, play } from "../../kit/sound";
import { announce, stopSpeaking } from "../../kit/speech";
import { phrasesOf } from "../../kit/voice/phrases";

const SOUND_GAP_SECONDS = 0.3;
const PREPARING_GAP_MS = 120;

/** Gives each update its sounds, and reads aloud its news and any change in what to do. */
export function useAnnouncer(update: Update, game: GameModule<unknown>): void {
  useEffect(() => {
    const sounds = update.events.flatMap((event) => game.sounds[event.key] ?? []);
    const isNowYours = update.offers.length > 0 && update.events.some(({ key }) => key === "turn");
    if (isNowYours) sounds.push("turn");
    for (const [place, sound] of sounds.entries()) play(sound, place * SOUND_GAP_SECONDS);

    // The result says how it ended, and in a first game the tips say what to do.
    const news = phrasesOf(...update.events.map((event) => game.heard(event, update)));
    const isTaught = isFirstGame(update) && !game.tutorial.followsPrompt;
    announce(isTaught ? "" : game.spoken(update), news);
  }, [update]);
  useEffect(() => stopSpeaking, []);

  // A sound that is made as it is first played would hold up the movement that it goes with.
  const mixer = liveMixer.value;
  useEffect(() => {
    const timers = [...new Set(Object.values(game.sounds))].map((sound, place) =>
      setTimeout(() => sound && mixer?.prepare(sound), (place + 1) * PREPARING_GAP_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, [mixer, game]);
}
