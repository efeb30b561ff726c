import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isHost } from "../../client/table";
import { liveMixer } from "../../kit/sound";
import { isSpeaking } from "../../kit/speech";
import { remembered } from "../../kit/storage";
import type { AtTable } from "./context";

const TICK_MS = 100;
const AHEAD_SECONDS = 0.6;

const onHostsDevice = remembered("music", true);
/** Several devices in one room would play the tune out of step. */
const onOtherDevices = remembered("music-as-guest", false);
const whileSupervised = remembered("music-while-supervised", false);

export function musicSwitch({ game, update }: AtTable): Signal<boolean> {
  if (game.supervised) return whileSupervised;
  return isHost(update) ? onHostsDevice : onOtherDevices;
}

/** Plays the game's tune while it is being played. It never follows the game, so it tells nothing. */
export function useMusic(table: AtTable): void {
  const { tune } = table.module;
  const isWanted = musicSwitch(table).value && table.update.status === "playing";
  const mixer = isWanted ? liveMixer.value : null;
  useEffect(() => {
    if (!mixer) return;
    const playing = mixer.startTune(tune);
    const timer = setInterval(() => {
      playing.giveWay(isSpeaking());
      if (!document.hidden) playing.playUntil(mixer.context.currentTime + AHEAD_SECONDS);
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      playing.stop();
    };
  }, [mixer, tune]);
}
