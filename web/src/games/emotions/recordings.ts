/** Plays a grown-up's recording of a card, in place of the device's voice. */

import { useLayoutEffect } from "preact/hooks";
import { call } from "../../client/connection";
import { withKey } from "../../client/locker";
import { liveMixer } from "../../kit/sound";
import { canSpeak, type StandIn, setStandIn, synthesize } from "../../kit/speech";
import { forTheEar, type Phrase } from "../../kit/voice/phrases";

/** A child is not left in silence for longer than this. */
const PATIENCE_MS = 4000;
/** A recording waits for what is being said, but some voices never say that they have finished. */
const LONGEST_WAIT_MS = 8000;
const LOOK_EVERY_MS = 100;

/** With a `code`, it is that of the card which the table shows, and needs no key. */
export function fetchRecording(recording: string, code?: string): Promise<Blob> {
  const fromLocker = (): Promise<Blob> =>
    call("GET /api/classroom/recordings/{recording}", { recording }, withKey());
  if (!code) return fromLocker();
  const route = "GET /api/tables/{code}/recordings/{recording}";
  return call(route, { code, recording }).catch(fromLocker);
}

/** Settles when it has ended or been stopped, and fails if it cannot be played. */
export async function playRecording(file: Promise<Blob>, stop: AbortSignal): Promise<void> {
  // The game's own context has been started by a tap, which iOS requires.
  const shared = liveMixer.peek()?.context;
  const own = shared ? undefined : new AudioContext();
  const context = (shared ?? own) as BaseAudioContext;
  try {
    const decoded = file.then(async (wav) => context.decodeAudioData(await wav.arrayBuffer()));
    const ready = Promise.all([decoded, own?.resume()]).then(([sound]) => sound);
    const buffer = await Promise.race([ready, pause(PATIENCE_MS)]);
    if (!buffer) throw new Error("The recording is not ready.");
    if (!stop.aborted) await sound(new AudioBufferSourceNode(context, { buffer }), stop);
  } finally {
    own?.close();
  }
}

/** A card's recording is played wherever its `situation` would be read out. */
export function useRecordedVoice(voice: string | undefined, situation: string, code: string): void {
  // It must be in place before any effect reads the card out.
  useLayoutEffect(() => {
    if (!voice) return;
    setStandIn(new RecordedVoice(forTheEar(situation), () => fetchRecording(voice, code)));
    return () => setStandIn(null);
  }, [voice, situation, code]);
}

class RecordedVoice implements StandIn {
  private file: Promise<Blob>;
  private playing: AbortController | null = null;
  /** What the device's voice is to say when the recording has ended. */
  private afterwards: Phrase[] = [];

  constructor(
    private readonly situation: string,
    private readonly load: () => Promise<Blob>,
  ) {
    this.file = load();
    this.file.catch(() => undefined);
  }

  get isSpeaking(): boolean {
    return this.playing !== null;
  }

  takes({ text, language }: Phrase): boolean {
    if (this.playing) {
      this.afterwards.push({ text, language });
      return true;
    }
    const start = text.indexOf(this.situation);
    if (start < 0) return false;
    synthesize([{ text: text.slice(0, start), language }]);
    const rest = text.slice(start + this.situation.length).replace(/^[.\s]+/, "");
    this.afterwards = [{ text: rest, language }];
    this.playing = new AbortController();
    const story = text.slice(start, text.length - rest.length);
    this.play({ text: story, language }, this.playing.signal);
    return true;
  }

  stop(): void {
    this.playing?.abort();
    this.playing = null;
  }

  /** If the recording fails, the device's voice says `story`. */
  private async play(story: Phrase, stop: AbortSignal): Promise<void> {
    this.file = this.file.catch(this.load);
    const file = this.file;
    file.catch(() => undefined);
    // Without a wait, a tap on "Say it again" still counts as the gesture that lets sound start.
    const untilMs = performance.now() + LONGEST_WAIT_MS;
    while (canSpeak && speechSynthesis.speaking && performance.now() < untilMs && !stop.aborted) {
      await pause(LOOK_EVERY_MS);
    }
    const rest = await playRecording(file, stop).then(
      () => this.afterwards,
      () => [story, ...this.afterwards],
    );
    if (stop.aborted) return;
    this.playing = null;
    synthesize(rest);
  }
}

function sound(source: AudioBufferSourceNode, stop: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    source.onended = resolve;
    stop.addEventListener("abort", () => resolve(source.stop()));
    source.connect(source.context.destination);
    source.start();
  });
}

function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
