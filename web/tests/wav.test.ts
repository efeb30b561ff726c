import { expect, test } from "vitest";
import { wavOf } from "../src/pages/classroom/decks/wav";

const samplesIn = (wav: ArrayBuffer): number[] => [...new Int16Array(wav, 44)];

test("a recording is brought to one loudness, and never clips", () => {
  for (const peak of [0.25, 1, 2]) {
    const wav = wavOf(Float32Array.of(0, peak / 2, -peak), 22_050);
    expect(samplesIn(wav)).toEqual([0, 14_745, -29_490]);
  }
});

test("a room's hum stays quiet", () => {
  expect(samplesIn(wavOf(Float32Array.of(0.01), 22_050))).toEqual([2359]);
});
