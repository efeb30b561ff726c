/** Characters babble, with no words, so that they need no translation. */

import type { Animal } from "../art/avatars";
import { BELL, BRASS, FLUTE, PURE, REED, WOOD } from "./instruments";
import type { Layer, Partials, Patch } from "./synthesis";

interface Voice {
  hertz: number;
  partials: Partials;
  syllableSeconds: number;
  /** What the pitch does within each syllable, in semitones. */
  bend: number[];
  vibrato?: Layer["vibrato"];
}

const NASAL: Partials = [
  [1, 0.5],
  [2, 0.4],
  [3, 1],
  [4, 0.6],
  [6, 0.2],
];
const purr = (hertz: number, depth: number): Pick<Voice, "vibrato"> => ({
  vibrato: { hertz, depth },
});

const ANIMALS: Record<Animal, Voice> = {
  fox: { hertz: 620, partials: BRASS, syllableSeconds: 0.09, bend: [0, 6, 2] },
  panda: { hertz: 300, partials: FLUTE, syllableSeconds: 0.16, bend: [0, 2], ...purr(11, 0.03) },
  cat: { hertz: 560, partials: NASAL, syllableSeconds: 0.22, bend: [0, 5, 4, -2] },
  frog: { hertz: 210, partials: NASAL, syllableSeconds: 0.12, bend: [0, 3], ...purr(38, 0.2) },
  owl: { hertz: 400, partials: PURE, syllableSeconds: 0.2, bend: [0, 1, -1] },
  bunny: { hertz: 980, partials: FLUTE, syllableSeconds: 0.07, bend: [0, 4] },
  bear: { hertz: 150, partials: BRASS, syllableSeconds: 0.2, bend: [0, 2, -2], ...purr(24, 0.06) },
  penguin: { hertz: 380, partials: NASAL, syllableSeconds: 0.1, bend: [2, 0] },
};

export const VOICES = {
  ...ANIMALS,
  arlo: { hertz: 350, partials: REED, syllableSeconds: 0.13, bend: [0, 3, 2] },
  bloop: { hertz: 220, partials: FLUTE, syllableSeconds: 0.13, bend: [-3, 0, 12] },
  coco: { hertz: 700, partials: WOOD, syllableSeconds: 0.1, bend: [1, 0] },
  dizzy: { hertz: 520, partials: FLUTE, syllableSeconds: 0.19, bend: [0, 2], ...purr(13, 0.12) },
  echo: { hertz: 820, partials: BELL, syllableSeconds: 0.22, bend: [0, -1] },
  fizz: { hertz: 600, partials: NASAL, syllableSeconds: 0.08, bend: [0, 5], ...purr(60, 0.15) },
  gigi: { hertz: 1050, partials: PURE, syllableSeconds: 0.08, bend: [4, 0, 4] },
  shwuuu: { hertz: 660, partials: PURE, syllableSeconds: 0.24, bend: [-5, 3, 0], ...purr(7, 0.02) },
  gloop: { hertz: 250, partials: REED, syllableSeconds: 0.14, bend: [7, -2, 3] },
  explorer: { hertz: 290, partials: NASAL, syllableSeconds: 0.15, bend: [0, 1, 0] },
  robot: { hertz: 490, partials: REED, syllableSeconds: 0.09, bend: [0] },
} satisfies Record<string, Voice>;

/** Each syllable's pitch, in semitones. The last is drawn out. */
export const MOODS = {
  hello: [4, 0],
  happy: [0, 4, 2, 9],
  surprised: [-2, 10],
  sad: [2, 0, -4],
};

export type Character = keyof typeof VOICES;
export type Mood = keyof typeof MOODS;

export function babble(character: Character, mood: Mood): Patch {
  const { hertz, syllableSeconds, bend, ...timbre }: Voice = VOICES[character];
  const layers = MOODS[mood].map((semitones, place, all) => ({
    ...timbre,
    at: place * syllableSeconds * 1.1,
    seconds: syllableSeconds * (place === all.length - 1 ? 1.9 : 1),
    hertz: bend.map((bent) => hertz * 2 ** ((semitones + bent) / 12)),
    swell: 0.2,
  }));
  return { layers, quieterDb: 4 };
}
