import { batch, signal } from "@preact/signals";
import type { Frame } from "../../client/generated/wire";
import type { RaceChannel, RaceSignal } from "../../client/table";
import { say } from "../../client/wording";

const TUMBLE_MS = 600;
const COUNTDOWN_MS = 2000;
/** A game may have been paused overnight. */
const LONGEST_GAP_MS = 5000;
const UNTIMED_RACE_MS = 350;
const MOVE_MS = 700;
const MS_PER_LETTER = 18;

/** A frame to show, or something that was signalled before it. */
interface Cue {
  atMs: number;
  frame: number;
  signal?: RaceSignal;
}

/** Runs through the frames: a race at the pace at which it was played, turns at a reading pace. */
export class Playback implements RaceChannel {
  readonly index = signal(0);
  /** Whether this frame followed the one before, so that its events are acted out. */
  readonly isNews = signal(false);
  readonly isPlaying = signal(false);
  readonly last: number;
  private readonly times: number[];
  private readonly cues: Cue[];
  private readonly listeners = new Set<(signal: RaceSignal) => void>();
  private timer: number | undefined;

  constructor(frames: Frame[], isRace: boolean, start: number) {
    this.last = frames.length - 1;
    this.index.value = Math.max(0, Math.min(this.last, start));
    this.times = timesOf(frames, isRace);
    this.cues = cuesOf(frames, this.times);
  }

  /** Plays up to the frame `until`. At the end, it starts again. */
  play(until = this.last): void {
    this.seek(this.index.value === this.last ? 0 : this.index.value);
    const from = this.index.value;
    const cues = this.cues.filter(({ frame }) => frame > from && frame <= until).values();
    let dueMs = performance.now();
    let shownMs = this.times[from] ?? 0;
    const wait = (cue: Cue | undefined): void => {
      this.isPlaying.value = cue !== undefined;
      if (!cue) return;
      // Timers run late, so each wait is reckoned from the one before. A hidden tab is not caught up.
      dueMs = Math.max(dueMs, performance.now() - LONGEST_GAP_MS) + Math.max(0, cue.atMs - shownMs);
      shownMs = Math.max(shownMs, cue.atMs);
      this.timer = setTimeout(() => {
        if (cue.signal) this.tell(cue.signal);
        else this.show(cue.frame);
        wait(cues.next().value);
      }, dueMs - performance.now());
    };
    wait(cues.next().value);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  seek(index: number): void {
    this.pause();
    this.show(Math.max(0, Math.min(this.last, index)));
  }

  listen(listener: (signal: RaceSignal) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  attempt(): Promise<null> {
    return Promise.resolve(null);
  }

  private show(index: number): void {
    if (index === this.index.value) return;
    batch(() => {
      this.isNews.value = index === this.index.value + 1;
      this.index.value = index;
    });
  }

  private tell(signal: RaceSignal): void {
    for (const listener of this.listeners) listener(signal);
  }
}

function timesOf(frames: Frame[], isRace: boolean): number[] {
  const isTimed = frames.some(({ ms }) => ms > 0);
  let atMs = 0;
  return frames.map((frame, index) => {
    const before = frames[index - 1];
    if (!before) return 0;
    const letters = before.events.reduce((sum, event) => sum + say(event).length, 0);
    const raceMs = isTimed ? frame.ms - before.ms : UNTIMED_RACE_MS;
    const gapMs = isRace ? raceMs : MOVE_MS + (index > 1 ? letters * MS_PER_LETTER : 0);
    atMs += Math.max(0, Math.min(LONGEST_GAP_MS, gapMs));
    return atMs;
  });
}

/** A record holds a throw when it lands, and a round when it opens. What led up to them is added. */
function cuesOf(frames: Frame[], times: number[]): Cue[] {
  const freeMs = new Map<number | null, number>();
  const cues = frames.flatMap(({ seat, action, tempo }, frame): Cue[] => {
    const atMs = times[frame] ?? 0;
    const idleMs = atMs - ((tempo === "throw" ? freeMs.get(seat) : times[frame - 1]) ?? 0);
    freeMs.set(seat, atMs);
    const shown = { atMs, frame };
    if (seat === null || action === null || (tempo !== "throw" && tempo !== "countdown")) {
      return [shown];
    }
    const ms = Math.min(idleMs, tempo === "throw" ? TUMBLE_MS : COUNTDOWN_MS);
    const signal: RaceSignal =
      tempo === "throw" ? { type: "throwing", seat, action, ms } : { type: "countdown", ms };
    return [{ atMs: atMs - ms, frame, signal }, shown];
  });
  return cues.sort((a, b) => a.atMs - b.atMs);
}
