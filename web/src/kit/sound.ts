import { computed, effect, signal } from "@preact/signals";
import { onEveryGesture } from "./gestures";
import { remembered } from "./storage";

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: "auto" | "playback" };
  }
}

/** A tone that starts `at` seconds in, and may glide to another pitch. */
interface Note {
  at: number;
  hertz: number;
  seconds: number;
  glideTo?: number;
  wave?: OscillatorType;
}

function tune(gapSeconds: number, seconds: number, ...pitches: number[]): Note[] {
  return pitches.map((hertz, index) => ({ at: index * gapSeconds, hertz, seconds }));
}

const SOUNDS = {
  pick: [{ at: 0, hertz: 520, glideTo: 780, seconds: 0.08 }],
  hop: [{ at: 0, hertz: 300, glideTo: 720, seconds: 0.16, wave: "sine" }],
  roll: tune(0.07, 0.04, 220, 330, 190, 280, 240, 370),
  whoosh: [{ at: 0, hertz: 900, glideTo: 140, seconds: 0.35, wave: "sine" }],
  turn: tune(0.12, 0.2, 659, 880),
  score: tune(0.09, 0.25, 523, 659, 784, 1047),
  win: tune(0.14, 0.4, 523, 659, 784, 1047, 784, 1047, 1319),
  land: tune(0.05, 0.04, 180, 140),
  ready: tune(0, 0.25, 440),
  go: tune(0, 0.5, 880),
  alarm: tune(0.08, 0.1, 988, 1319, 988, 1319),
  lose: tune(0.16, 0.25, 392, 330, 262),
  no: tune(0.1, 0.12, 260, 220),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.16;

export const soundIsOn = remembered("sound", true);
const canPlay = "AudioContext" in window;
const isRunning = signal(false);
/** Sound is wanted, but the browser waits for a tap. */
export const soundIsBlocked = computed(() => canPlay && soundIsOn.value && !isRunning.value);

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
}

export function play(sound: Sound, delaySeconds = 0): void {
  // Notes given to a suspended context would all sound at once when it wakes.
  if (!soundIsOn.value || context?.state !== "running" || document.hidden) return;
  for (const note of SOUNDS[sound]) playNote(context, note, context.currentTime + delaySeconds);
}

function playNote(audio: AudioContext, note: Note, origin: number): void {
  const [start, end] = [origin + note.at, origin + note.at + note.seconds];
  const tone = new OscillatorNode(audio, { type: note.wave ?? "triangle" });
  tone.frequency.setValueAtTime(note.hertz, start);
  if (note.glideTo) tone.frequency.exponentialRampToValueAtTime(note.glideTo, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
