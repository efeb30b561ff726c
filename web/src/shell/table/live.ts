import { batch, signal } from "@preact/signals";
import type * as wire from "../../generated/wire";
import { dismissNotice, notify } from "../../kit/Notices";
import { apiUrl } from "../api";
import { markFinished, saveToken, tokenFor } from "../saved";
import { t } from "../words";
import { isFinished, isSpectator } from "./context";
import { type Incoming, Line } from "./line";

type Command =
  wire.Act | wire.Undo | wire.AssignSeat | wire.Pause | wire.Resume | wire.End | wire.Rematch;
type WithoutId<Each> = Each extends Command ? Omit<Each, "id"> : never;

/** One table, kept current. A request lands once or is refused, however often it is sent. */
export class LiveTable {
  readonly update = signal<wire.Update | null>(null);
  readonly story = signal<wire.Sentence[]>([]);
  readonly away = signal<number[]>([]);
  /** Why this table cannot be shown at all. */
  readonly failure = signal<string | null>(null);
  /** The request that has no answer yet. A second tap waits for none, and is dropped. */
  readonly pending = signal<Command | null>(null);
  readonly line: Line;
  private token: string | null;

  constructor(readonly code: string) {
    this.token = tokenFor(code);
    this.line = new Line(
      apiUrl(`tables/${code}/live`),
      () => this.token,
      (message) => batch(() => this.receive(message)),
    );
  }

  send(command: WithoutId<Command>): void {
    if (this.pending.value) return;
    this.pending.value = { ...command, id: newId() };
    this.line.send(this.pending.value);
  }

  private receive(message: Incoming): void {
    if (message.type === "presence") this.away.value = message.away;
    else if (message.type === "update") this.show(message);
    else if (message.id) this.withdraw(message);
    else this.turnedAway(message);
  }

  private show(update: wire.Update): void {
    const before = this.update.value;
    if (update.id === this.pending.value?.id) {
      this.pending.value = null;
      dismissNotice();
    }
    if (update.story) {
      this.story.value = update.story;
      this.away.value = [];
      if (this.pending.value) this.line.send(this.pending.value);
    } else if (before && update.seq <= before.seq) {
      return; // The first answer to a request that was sent again.
    } else {
      this.story.value = [...this.story.value, ...update.events];
    }
    this.update.value = update;
    if (this.token) this.remember(update, before);
  }

  private remember(update: wire.Update, before: wire.Update | null): void {
    if (isSpectator(update)) this.loseSeat();
    else if (isFinished(update)) markFinished(this.code);
    else if (!before) saveToken(this.code, this.token);
  }

  private withdraw(refusal: wire.Refusal): void {
    if (refusal.id === this.pending.value?.id) this.pending.value = null;
    notify(refusal.message);
  }

  /** A refusal with no id is of the greeting. The line keeps trying while the fault may pass. */
  private turnedAway(refusal: wire.Refusal): void {
    if (refusal.error === "wrong_token") this.loseSeat();
    else if (refusal.status === 404 || refusal.status === 410) {
      this.failure.value = refusal.message;
      this.line.close();
    }
  }

  private loseSeat(): void {
    // Another tab of this browser may have been given the seat, and a new token with it.
    if (tokenFor(this.code) === this.token) saveToken(this.code, null);
    this.token = null;
    this.pending.value = null;
    notify(t("seats.lost"));
  }
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a home network serves. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
