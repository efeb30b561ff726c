import { batch, signal } from "@preact/signals";
import { newId } from "../kit/ids";
import { dismissNotice, notify } from "../kit/Notices";
import { openSession } from "./connection";
import type * as wire from "./generated/wire";
import type { Command } from "./generated/wire";
import type { Incoming, Session } from "./host";
import { showSeats } from "./host-english";
import { forgetTable, markFinished, saveToken, tokenFor } from "./saved-tables";
import { isFinished, isSpectator, type RaceChannel, type RaceSignal } from "./table";
import { say, sayRefusal } from "./wording";
import { t } from "./words";

type WithoutId<Each> = Each extends Command ? Omit<Each, "id"> : never;

interface Pending {
  command: Command;
  settle(refusal: wire.Refusal | null): void;
}

/** The events that change who does what, which nobody may miss. */
const TOLD_TO_ALL = /^(took_over|station_lost)/;
/** A robot may be replaced before the page has connected, so these are looked for in the story. */
const BOT_REPLACED = "bot_replaced.";

/** One table, kept current. A request lands once or is refused, however often it is sent. */
export class LiveTable implements RaceChannel {
  readonly update = signal<wire.Update | null>(null);
  readonly story = signal<wire.Sentence[]>([]);
  readonly away = signal<number[]>([]);
  readonly hostIsGone = signal(false);
  /** Why this table cannot be shown at all. */
  readonly failure = signal<wire.Refusal | null>(null);
  /** The requests that have no answer yet, oldest first. */
  readonly pending = signal<Pending[]>([]);
  readonly session: Session;
  private token: string | null;
  private isSending = false;
  private awaitsFirstUpdate = true;
  /** So that a reason is said once, and not at every try. */
  private turnedAwayFor: string | null = null;
  private readonly listeners = new Set<(signal: RaceSignal) => void>();

  constructor(readonly code: string) {
    this.token = tokenFor(code);
    this.session = openSession(
      code,
      () => {
        this.awaitsFirstUpdate = true;
        return this.token;
      },
      (message) => batch(() => this.receive(message)),
    );
  }

  /** Sends a command and shows any refusal. A second tap before the answer is dropped. */
  async send(command: WithoutId<Command>): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    dismissNotice();
    const refusal = await this.request(command);
    this.isSending = false;
    if (refusal) notify(sayRefusal(refusal));
  }

  attempt(seat: number, action: string): Promise<wire.Refusal | null> {
    return this.request({ type: "action", seen: this.update.value?.seq ?? 0, seat, action });
  }

  listen(listener: (signal: RaceSignal) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends at once, whatever else is unanswered, and leaves any refusal to the caller. */
  request(fields: WithoutId<Command>): Promise<wire.Refusal | null> {
    return new Promise((settle) => {
      const command = { ...fields, id: newId() };
      this.pending.value = [...this.pending.value, { command, settle }];
      this.session.send(command);
    });
  }

  private settle(id: wire.Update["id"], refusal: wire.Refusal | null): void {
    const answered = this.pending.value.find(({ command }) => command.id === id);
    if (!answered) return;
    this.pending.value = this.pending.value.filter((other) => other !== answered);
    answered.settle(refusal);
  }

  private receive(message: Incoming): void {
    if (message.type === "presence") this.showPresence(message);
    else if (message.type === "update") this.show(message);
    else if (message.type !== "refusal") for (const listener of this.listeners) listener(message);
    else if (message.id) this.settle(message.id, message);
    else this.turnedAway(message);
  }

  private show(update: wire.Update): void {
    const before = this.update.value;
    this.settle(update.id, null);
    if (this.awaitsFirstUpdate) {
      this.awaitsFirstUpdate = false;
      this.showPresence({ away: [] });
      if (this.turnedAwayFor) dismissNotice();
      this.turnedAwayFor = null;
      for (const { command } of this.pending.value) this.session.send(command);
    } else if (before && update.seq <= before.seq) {
      return; // The first answer to a request that was sent again.
    }
    const known = this.replacements().length;
    this.story.value = update.story ?? [...this.story.value, ...update.events];
    this.update.value = { ...update, seats: showSeats(update.seats) };
    for (const event of update.events) if (TOLD_TO_ALL.test(event.key)) notify(say(event));
    const replaced = this.replacements().slice(known).pop();
    if (replaced && !isFinished(update)) notify(say(replaced));
    if (this.token) this.remember(update, before);
  }

  private replacements(): wire.Sentence[] {
    return this.story.value.filter(({ key }) => key.startsWith(BOT_REPLACED));
  }

  private showPresence(presence: Omit<wire.Presence, "type">): void {
    this.away.value = presence.away;
    this.hostIsGone.value = presence.host_is_gone ?? false;
  }

  private remember(update: wire.Update, before: wire.Update | null): void {
    if (isSpectator(update)) this.loseSeat();
    else if (isFinished(update)) markFinished(this.code);
    else if (!before) saveToken(this.code, this.token);
  }

  /** A refusal with no id is of the greeting. The session keeps trying while the fault may pass. */
  private turnedAway(refusal: wire.Refusal): void {
    if (refusal.error === "wrong_token") this.loseSeat();
    else if (refusal.status === 404 || refusal.status === 410) {
      if (refusal.error === "table_deleted") forgetTable(this.code);
      this.failure.value = refusal;
      this.session.close();
    } else {
      if (refusal.error !== this.turnedAwayFor) notify(sayRefusal(refusal));
      this.turnedAwayFor = refusal.error;
    }
  }

  private loseSeat(): void {
    // Another tab of this browser may have been given the seat, and a new token with it.
    if (tokenFor(this.code) === this.token) saveToken(this.code, null);
    this.token = null;
    notify(t("seats.lost"));
  }
}
