/** Turns a description of a sound into samples. It needs no browser. */

import { adsr, sin, svfBP, svfLP, whiteNoise } from "@thi.ng/dsp";

export const SAMPLE_RATE = 24_000;

/** One value, or several that are passed through at an even pace. */
type Contour = number | number[];

/** Sine waves, as multiples of the pitch with their strengths. Higher ones die away sooner. */
export type Partials = [ratio: number, strength: number][];

export interface Layer {
  /** Seconds from the start of the sound. */
  at?: number;
  seconds: number;
  /** The pitch, or for noise the middle of its band. */
  hertz: Contour;
  /** A layer with none is noise. */
  partials?: Partials;
  gain?: number;
  /** The share of its length that it takes to swell. By default it is struck. */
  swell?: number;
  /** For noise: from 0, a hiss, to nearly 1, a ring. */
  resonance?: number;
  vibrato?: { hertz: number; depth: number };
}

export interface Patch {
  layers: Layer[];
  /** How far below the usual loudness it is played. */
  quieterDb?: number;
}

/** Pitch and timbre change slowly, so they are worked out once for so many samples. */
const BLOCK = 48;
const STRIKE_SECONDS = 0.003;
const USUAL_RMS = 0.11;
const HIGHEST_PEAK = 0.5;
const LOUDNESS_WINDOW_SECONDS = 0.1;
/** Hiss above this is harsh on a small speaker. */
const NOISE_CEILING_HERTZ = 6000;

/** Every sound is brought to one loudness, so that a patch need only balance its own layers. */
export function render({ layers, quieterDb = 0 }: Patch): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...layers.map(({ at = 0, seconds }) => at + seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const layer of layers) addLayer(samples, layer);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const wanted = (USUAL_RMS * 10 ** (-quieterDb / 20)) / loudestRms(samples);
  const gain = Math.min(wanted, HIGHEST_PEAK / peak);
  return samples.map((sample) => sample * gain);
}

function addLayer(samples: Float32Array, layer: Layer): void {
  const start = Math.floor((layer.at ?? 0) * SAMPLE_RATE);
  const length = Math.floor(layer.seconds * SAMPLE_RATE);
  const rise = Math.floor(layer.swell ? layer.swell * length : STRIKE_SECONDS * SAMPLE_RATE);
  const envelope = adsr({
    a: rise,
    d: length - rise - 2,
    s: 0,
    acurve: 1,
    dcurve: layer.swell ? 1 : 0.015,
    gain: layer.gain ?? 1,
  });
  const source = layer.partials ? pitched(layer.partials) : noise(layer.resonance ?? 0.5);
  const pitches = [layer.hertz].flat();
  const { hertz: rate = 0, depth = 0 } = layer.vibrato ?? {};
  for (let first = 0; first < length; first += BLOCK) {
    const hertz = along(pitches, first / length) * sin(first, rate / SAMPLE_RATE, depth, 1);
    const next = source(hertz / SAMPLE_RATE, first / length);
    for (let index = start + first; index < start + Math.min(first + BLOCK, length); index++) {
      samples[index] = (samples[index] ?? 0) + next() * envelope.next();
    }
  }
}

/** Gives a block's samples, for a pitch in cycles a sample and a share of the layer's length. */
type Source = (pitch: number, progress: number) => () => number;

function pitched(partials: Partials): Source {
  let phase = 0;
  return (pitch, progress) => {
    const waves = partials
      // A partial above half the sample rate would fold back as a false note.
      .filter(([ratio]) => pitch * ratio < 0.5)
      .map(([ratio, strength]) => ({ ratio, gain: strength / (1 + progress * (ratio - 1)) }));
    return () => {
      phase += pitch;
      let sum = 0;
      for (const wave of waves) sum += sin(phase, wave.ratio, wave.gain);
      return sum;
    };
  };
}

function noise(resonance: number): Source {
  const [hiss, band] = [whiteNoise(), svfBP(0.1, resonance)];
  const ceiling = svfLP(NOISE_CEILING_HERTZ / SAMPLE_RATE, 0.3);
  return (pitch) => {
    band.setFreq(pitch);
    return () => ceiling.next(band.next(hiss.next()));
  };
}

function along(values: number[], progress: number): number {
  const place = progress * (values.length - 1);
  const from = values[Math.floor(place)] ?? 0;
  return from + ((values[Math.ceil(place)] ?? from) - from) * (place % 1);
}

function loudestRms(samples: Float32Array): number {
  const width = LOUDNESS_WINDOW_SECONDS * SAMPLE_RATE;
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += (samples[index] ?? 0) ** 2 - (index < width ? 0 : (samples[index - width] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / width);
}
