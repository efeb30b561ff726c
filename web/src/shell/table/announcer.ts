import { useEffect } from "preact/hooks";
import type { Update } from "../../generated/wire";
import type { GameModule } from "../../kit/game";
import { play } from "../../kit/sound";
import { announce, hush } from "../../kit/speech";

const SOUND_GAP_SECONDS = 0.3;

/** Gives each update its sounds, and reads aloud its news and any change in what to do. */
export function useAnnouncer(update: Update, game: GameModule<unknown>): void {
  useEffect(() => {
    const sounds = update.events.flatMap((event) => game.sounds[event.key] ?? []);
    const isNowYours = update.offers.length > 0 && update.events.some(({ key }) => key === "turn");
    if (isNowYours) sounds.push("turn");
    for (const [place, sound] of sounds.entries()) play(sound, place * SOUND_GAP_SECONDS);

    const news = update.events.filter(game.isNews).map((event) => event.message);
    announce(game.spoken(update), news.join(" "));
  }, [update]);
  useEffect(() => hush, []);
}
