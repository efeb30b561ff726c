import { describe, expect, test } from "vitest";
import { TUNE as betweenUs } from "../src/games/between-us/tune";
import { TUNE as flipOut } from "../src/games/dice/flip-out/tune";
import { TUNE as rocketRoll } from "../src/games/dice/rocket-roll/tune";
import { TUNE as spaceRace } from "../src/games/dice/space-race/tune";
import { TUNE as starCount } from "../src/games/dice/star-count/tune";
import { TUNE as emotions } from "../src/games/emotions/tune";
import { TUNE as mars } from "../src/games/mars/tune";
import { TUNE as sos } from "../src/games/sos/tune";
import { EFFECTS } from "../src/kit/audio/effects";
import { hertzOf, INSTRUMENTS, PURE } from "../src/kit/audio/instruments";
import { render, SAMPLE_RATE } from "../src/kit/audio/synthesis";
import { stepsOf } from "../src/kit/audio/tune";
import { babble, VOICES } from "../src/kit/audio/voices";

const TUNES = { betweenUs, flipOut, rocketRoll, spaceRace, starCount, emotions, mars, sos };

test("a note has its pitch", () => {
  expect([hertzOf("A4"), hertzOf("A#3"), hertzOf("C6")].map(Math.round)).toEqual([440, 233, 1047]);
  expect(hertzOf("Bb3")).toBe(hertzOf("A#3"));
  const second = render({ layers: [{ seconds: 1, hertz: 440, partials: PURE }] });
  const rises = second.filter((sample, index) => sample > 0 && second[index - 1] <= 0);
  expect(Math.abs(rises.length - 440)).toBeLessThanOrEqual(1);
});

test("every sound is heard, is short, and starts and ends without a click", () => {
  const voices = Object.keys(VOICES).map((name) => [name, babble(name, "happy")]);
  const notes = Object.entries(INSTRUMENTS).map(([name, note]) => [name, { layers: [note] }]);
  for (const [name, patch] of [...Object.entries(EFFECTS), ...voices, ...notes]) {
    const samples = render(patch);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.51);
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-2)), name).toBeLessThan(0.01);
    expect(samples.length / SAMPLE_RATE, name).toBeLessThan(3);
  }
});

describe.each(Object.entries(TUNES))("the tune of %s", (_, { parts }) => {
  test("has bars of one length", () => {
    const bars = parts.flatMap(({ steps }) => steps.split("|").filter((bar) => bar.trim()));
    expect(new Set(bars.map((steps) => stepsOf({ steps }).length)).size).toBe(1);
  });

  test("keeps each instrument within reach of its one note", () => {
    for (const part of parts) {
      for (const note of stepsOf(part).flat()) {
        const octaves = Math.log2(hertzOf(note) / INSTRUMENTS[part.instrument].hertz);
        expect(Math.abs(octaves), note).toBeLessThanOrEqual(1.25);
      }
    }
  });
});
