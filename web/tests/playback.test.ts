import { afterEach, expect, test, vi } from "vitest";
import { Playback } from "../src/pages/replay/playback";

afterEach(() => vi.useRealTimers());

test("a race is replayed at its own pace, with each throw signalled before it lands", () => {
  vi.useFakeTimers();
  const frame = (ms) => ({ ms, seat: 0, action: "roll 1234", tempo: "throw", events: [] });
  const playback = new Playback([{ ...frame(0), seat: null }, frame(1000), frame(9e6)], true, 0);
  const signals = [];
  playback.listen(({ type }) => signals.push(type));
  playback.play();
  vi.advanceTimersByTime(999);
  expect([signals, playback.index.value]).toEqual([["throwing"], 0]);
  vi.advanceTimersByTime(1);
  expect(playback.index.value).toBe(1);
  vi.advanceTimersByTime(5000);
  expect([playback.index.value, playback.isPlaying.value]).toEqual([2, false]);
});
