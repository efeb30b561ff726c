import { signal } from "@preact/signals";
import type { Cup, Refusal, Sentence } from "../../client/generated/wire";
import type { RaceChannel } from "../../client/table";
import { say, sayRefusal } from "../../client/wording";
import { notify } from "../../kit/Notices";
import { play } from "../../kit/sound";
import { readAloud } from "../../kit/speech";
import { remembered } from "../../kit/storage";
import { paramsOf, t } from "./words";

export const POSITIONS = [0, 1, 2, 3];

/** If word of a rival's landing is lost with the channel, the tumble is given up this much later. */
const LANDING_SLACK_MS = 400;
// In a race these are all in a day's play, and the dice themselves show what came of them.
const ROUTINE = ["overtaken", "false_start", "locked_out", "dice_in_the_air", "stale"];
const AGAINST_THE_RULES = 422;

function throwOf(positions: number[]): string {
  return `roll ${positions.map((position) => position + 1).join("")}`;
}

export function isFourOfAKind({ dice }: Cup): boolean {
  return dice.every((face) => face > 0 && face === dice[0]);
}

function isIn(action: string, position: number): boolean {
  return action.includes(`${position + 1}`);
}

/** One seat's dice between commits: which are kept, which are in the air, and any lockout. */
export class Hand {
  readonly inTheAir = signal<number[]>([]);
  readonly isLockedOut = signal(false);
  /** Why the last false start was one. */
  readonly fault = signal("");
  readonly isAssisted;
  /** The positions that are kept. Null leaves the choice to the assistant, if it is on. */
  readonly chosen = signal<number[] | null>(null);
  /** The choice that left nothing to throw, when Roll was last tapped. */
  private readonly stuckWith = signal<number[] | undefined>(undefined);
  private readonly claiming = signal<{ action: string; answered: Promise<unknown> } | null>(null);
  private isThrowing = false;
  private landing: number | undefined;
  private lockout: number | undefined;

  constructor(
    readonly seat: number,
    private readonly race: RaceChannel,
  ) {
    this.isAssisted = remembered(`assist:${seat}`, false);
  }

  kept(cup: Cup): number[] {
    if (cup.dice.includes(0)) return [];
    return this.chosen.value ?? (this.isAssisted.value ? cup.best : []);
  }

  /** Whether Roll was tapped with four unlike dice kept, and none has been let go since. */
  get isStuck(): boolean {
    return this.stuckWith.value === this.chosen.value;
  }

  /** The claim that the table has yet to answer. */
  get unanswered(): string | undefined {
    return this.claiming.value?.action;
  }

  toggle(position: number, cup: Cup): void {
    if (!cup.dice[position] || this.inTheAir.value.includes(position)) return;
    const kept = this.kept(cup);
    const others = kept.filter((other) => other !== position);
    this.chosen.value = kept.includes(position) ? others : [...others, position];
    play("pick");
  }

  /** Keeps just the dice that the throw `action` leaves lying. */
  keepFor(action: string): void {
    if (action.startsWith("roll")) this.chosen.value = POSITIONS.filter((at) => !isIn(action, at));
  }

  toggleAssistant(): void {
    this.isAssisted.value = !this.isAssisted.value;
    this.chosen.value = null;
  }

  /** Throws what is not kept, if that can be done. The tumble starts before the table answers. */
  throw(cup: Cup, offered: string[]): boolean {
    const loose = POSITIONS.filter((position) => !this.kept(cup).includes(position));
    // After one's own call, and with four of a number that is gone, all four dice must go.
    const hasCalled = offered.includes(this.unanswered ?? "");
    const throws = offered.filter((action) => action.startsWith("roll"));
    const keepsUselessFour =
      loose.length === 0 && isFourOfAKind(cup) && cup.best.length < POSITIONS.length;
    const mustThrowAll = hasCalled || throws.join() === throwOf(POSITIONS) || keepsUselessFour;
    const thrown = mustThrowAll ? POSITIONS : loose;
    if (thrown.length === 0 && throws.length > 0 && !isFourOfAKind(cup)) this.sayIsStuck();
    if (this.isThrowing || this.isLockedOut.value || !offered.includes(throwOf(thrown)))
      return false;
    this.isThrowing = true;
    this.inTheAir.value = thrown;
    play("roll");
    this.send(throwOf(thrown)).then((refusal) => {
      this.isThrowing = false;
      this.inTheAir.value = [];
      if (refusal) return;
      if (mustThrowAll) this.chosen.value = null;
      play("land");
    });
    return true;
  }

  private sayIsStuck(): void {
    if (this.isStuck) return;
    this.stuckWith.value = this.chosen.value ?? undefined;
    play("no");
    readAloud(t("all_kept"));
  }

  /** A grab must have seen the call, so one that follows this seat's own call waits for it. */
  async claim(action: string): Promise<void> {
    if (this.unanswered === action) return;
    const before = this.claiming.value?.answered;
    const answered = before ? before.then(() => this.send(action)) : this.send(action);
    const claiming = { action, answered };
    this.claiming.value = claiming;
    const refusal = await answered;
    if (this.claiming.value === claiming) this.claiming.value = null;
    const fault = refusal && paramsOf({ ...refusal, key: refusal.error }, "false_start");
    if (!fault) return;
    this.fault.value = say(fault.why as Sentence);
    play("no");
    readAloud(this.fault.value);
  }

  async send(action: string): Promise<Refusal | null> {
    const refusal = await this.race.attempt(this.seat, action);
    const isRoutine =
      refusal?.status === AGAINST_THE_RULES || ROUTINE.includes(refusal?.error ?? "");
    if (refusal && !isRoutine) notify(sayRefusal(refusal));
    return refusal;
  }

  /** The table says that this seat has thrown, perhaps on another device. */
  seeThrow(action: string, ms: number): void {
    if (this.isThrowing) return;
    this.inTheAir.value = POSITIONS.filter((position) => isIn(action, position));
    clearTimeout(this.landing);
    this.landing = setTimeout(() => this.stopTumbling(), ms + LANDING_SLACK_MS);
  }

  seeLanding(): void {
    this.stopTumbling();
    if (this.isAssisted.value) this.chosen.value = null;
  }

  seeBlanks(): void {
    this.chosen.value = null;
  }

  lockOut(ms: number): void {
    this.isLockedOut.value = true;
    clearTimeout(this.lockout);
    this.lockout = setTimeout(() => {
      this.isLockedOut.value = false;
    }, ms);
  }

  stopTumbling(): void {
    if (!this.isThrowing) this.inTheAir.value = [];
  }
}
