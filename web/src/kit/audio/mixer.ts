import { EFFECTS, type Sound } from "./effects";
import { hertzOf, INSTRUMENTS } from "./instruments";
import { type Patch, render, SAMPLE_RATE } from "./synthesis";
import { stepsOf, type Tune } from "./tune";
import { babble, type Character, type Mood } from "./voices";

const MUSIC_GAIN = { usual: 0.2, underSpeech: 0.03 };
/** Music drops at once for a voice, and comes back slowly. */
const FADE_SECONDS = { usual: 0.8, underSpeech: 0.05 };
const STOP_SECONDS = 0.15;

/** A tune that is playing. */
export interface Playing {
  /** Schedules its notes up to a time on the context's clock. */
  playUntil(seconds: number): void;
  giveWay(toSpeech: boolean, at?: number): void;
  stop(): void;
}

/** Plays all of the page's sounds into one context, which may be an offline one. */
export class Mixer {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly output: AudioNode;

  constructor(readonly context: BaseAudioContext) {
    // Four players may all score at once, and their sum must not clip.
    const limiter = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
    this.output = new DynamicsCompressorNode(context, limiter);
    // A compressor makes up its own gain, by about 5 dB at these settings.
    this.output.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  }

  play(sound: Sound, delaySeconds = 0, semitones = 0): void {
    const buffer = this.prepare(sound);
    this.start(buffer, this.output, this.context.currentTime + delaySeconds, 2 ** (semitones / 12));
  }

  prepare(sound: Sound): AudioBuffer {
    return this.buffer(sound, () => EFFECTS[sound]);
  }

  chirp(character: Character, mood: Mood, delaySeconds = 0): void {
    const buffer = this.buffer(`${character} ${mood}`, () => babble(character, mood));
    this.start(buffer, this.output, this.context.currentTime + delaySeconds, 1);
  }

  startTune(tune: Tune): Playing {
    const { context } = this;
    const volume = new GainNode(context, { gain: MUSIC_GAIN.usual });
    volume.connect(this.output);
    const parts = tune.parts.map((part) => {
      const note = INSTRUMENTS[part.instrument];
      const buffer = this.buffer(part.instrument, () => ({ layers: [note] }));
      const output = new GainNode(context, { gain: part.gain });
      output.connect(volume);
      return { steps: stepsOf(part), buffer, output, hertz: note.hertz };
    });
    const [startSeconds, stepSeconds] = [context.currentTime + 0.1, 30 / tune.beatsPerMinute];
    let [step, level]: [number, keyof typeof MUSIC_GAIN] = [0, "usual"];
    return {
      playUntil: (seconds) => {
        for (; startSeconds + step * stepSeconds < seconds; step++) {
          const at = startSeconds + step * stepSeconds;
          // Notes that a busy page has missed would all sound together.
          if (at < context.currentTime) continue;
          for (const { steps, buffer, output, hertz } of parts) {
            for (const note of steps[step % steps.length] ?? []) {
              this.start(buffer, output, at, hertzOf(note) / hertz);
            }
          }
        }
      },
      giveWay: (toSpeech, at = context.currentTime) => {
        const wanted = toSpeech ? "underSpeech" : "usual";
        if (wanted === level) return;
        level = wanted;
        volume.gain.setTargetAtTime(MUSIC_GAIN[level], at, FADE_SECONDS[level]);
      },
      stop: () => volume.gain.setTargetAtTime(0, context.currentTime, STOP_SECONDS),
    };
  }

  private buffer(name: string, patch: () => Patch): AudioBuffer {
    let buffer = this.buffers.get(name);
    if (!buffer) {
      const samples = render(patch());
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(name, buffer);
    }
    return buffer;
  }

  private start(buffer: AudioBuffer, output: AudioNode, at: number, playbackRate: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    source.connect(output);
    source.start(at);
  }
}
