import { computed, effect, signal } from "@preact/signals";
import type { Sound } from "./audio/effects";
import type { Mixer } from "./audio/mixer";
import type { Character, Mood } from "./audio/voices";
import { onEveryGesture } from "./gestures";
import { remembered } from "./storage";

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: "auto" | "playback" };
  }
}

export type { Character, Mood, Sound };

export const soundIsOn = remembered("sound", true);
const canPlay = "AudioContext" in window;
const isRunning = signal(false);
/** Sound is wanted, but the browser waits for a tap. */
export const soundIsBlocked = computed(() => canPlay && soundIsOn.value && !isRunning.value);

const mixer = signal<Mixer | null>(null);
/** Null while nothing may sound. A suspended context would play all that it was given on waking. */
export const liveMixer = computed(() => (soundIsOn.value && isRunning.value ? mixer.value : null));

let context: AudioContext | undefined;
let hasBeenTapped = false;

// iOS suspends or "interrupts" a context when the phone is locked, and only a gesture revives it.
onEveryGesture(() => {
  hasBeenTapped = true;
  if (soundIsOn.value) start();
});

effect(() => {
  // iOS's mute switch silences a page, with no way to tell, unless its sound counts as playback.
  if (navigator.audioSession) navigator.audioSession.type = soundIsOn.value ? "playback" : "auto";
  // Only a suspended context gives the speaker back to other apps.
  if (!soundIsOn.value) context?.suspend().catch(() => undefined);
  else if (hasBeenTapped) start();
});

function start(): void {
  if (!canPlay) return;
  if (!context || context.state === "closed") {
    context = new AudioContext();
    context.addEventListener("statechange", () => {
      isRunning.value = context?.state === "running";
    });
  }
  if (context.state !== "running") context.resume().catch(() => undefined);
  if (mixer.peek()?.context !== context) connect(context).catch(() => undefined);
}

/** The sounds' code stays out of the first page. If it cannot be had, the next tap tries again. */
async function connect(audio: AudioContext): Promise<void> {
  const { Mixer } = await import("./audio/mixer");
  if (mixer.peek()?.context !== audio) mixer.value = new Mixer(audio);
}

export function play(sound: Sound, delaySeconds = 0, semitones = 0): void {
  if (!document.hidden) liveMixer.peek()?.play(sound, delaySeconds, semitones);
}

/** A character says something in its own voice, which has no words. */
export function chirp(character: Character, mood: Mood, delaySeconds = 0): void {
  if (!document.hidden) liveMixer.peek()?.chirp(character, mood, delaySeconds);
}
