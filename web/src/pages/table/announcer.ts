import { useEffect } from "preact/hooks";
import type { Update } from "../../client/generated/wire";
import { isFirstGame } from "../../client/table";
import type { GameModule } from "../../games/shared/game";
import { play } from "../../kit/sound";
import { announce, stopSpeaking } from "../../kit/speech";

const SOUND_GAP_SECONDS = 0.3;

/** Gives each update its sounds, and reads aloud its news and any change in what to do. */
export function useAnnouncer(update: Update, game: GameModule<unknown>): void {
  useEffect(() => {
    const sounds = update.events.flatMap((event) => game.sounds[event.key] ?? []);
    const isNowYours = update.offers.length > 0 && update.events.some(({ key }) => key === "turn");
    if (isNowYours) sounds.push("turn");
    for (const [place, sound] of sounds.entries()) play(sound, place * SOUND_GAP_SECONDS);

    // The result says how it ended, and in a first game the tips say what to do.
    const news = update.events.map((event) => game.heard(event, update)).filter(Boolean);
    const isTaught = isFirstGame(update) && !game.tutorial.followsPrompt;
    announce(isTaught ? "" : game.spoken(update), news.join(" "));
  }, [update]);
  useEffect(() => stopSpeaking, []);
}
