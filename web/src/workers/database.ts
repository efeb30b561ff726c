/** Keys and values in IndexedDB, for Python's `KeyValueStore`. Each failure is a `SaveFault`. */

import { type IDBPDatabase, openDB } from "idb";
import type { Bytes, SaveFault } from "./protocol";

type Key = string[];

const VALUES = "values";
/** It is no array, so it is among none of Python's keys. */
const WRITER = "writer";
const OPENING_MS = 15_000;

export class Database {
  private connection: IDBPDatabase | null = null;
  private readonly writer = crypto.getRandomValues(new Uint32Array(4)).join();
  private hasWritten = false;

  private constructor(
    private readonly name: string,
    private readonly onSave: (fault: SaveFault | null) => void,
  ) {}

  /** Gives nothing in a browser that keeps nothing. From then on, no earlier tab can write. */
  static async open(name: string, onSave: Database["onSave"]): Promise<Database | undefined> {
    const database = new Database(name, onSave);
    const silence = new Promise((_, reject) => setTimeout(reject, OPENING_MS));
    try {
      await Promise.race([database.get([]), silence]);
    } catch {
      return undefined;
    }
    // A full device can still show what it has, and make a backup.
    await database.write([]).catch(() => undefined);
    return database;
  }

  get(key: Key): Promise<Bytes | undefined> {
    return this.retrying((connection) => connection.get(VALUES, key));
  }

  scan(prefix: Key): Promise<[Key, Bytes][]> {
    // An array sorts after every string.
    const range = IDBKeyRange.bound(prefix, [...prefix, []]);
    return this.retrying(async (connection) => {
      const { store, done } = connection.transaction(VALUES);
      const [keys, values] = await Promise.all([
        store.getAllKeys(range),
        store.getAll(range),
        done,
      ]);
      return keys.map((key, place) => [key as Key, values[place]]);
    });
  }

  /** Settles only once the transaction has completed, or has been aborted. */
  async write(changes: [Key, Bytes | undefined][]): Promise<void> {
    try {
      await this.retrying((connection) => this.commit(connection, changes));
    } catch (error) {
      this.onSave((error as Error).message as SaveFault);
      throw error;
    }
    this.hasWritten = true;
    this.onSave(null);
  }

  private async commit(connection: IDBPDatabase, changes: [Key, Bytes?][]): Promise<void> {
    const transaction = connection.transaction(VALUES, "readwrite", { durability: "strict" });
    const { store } = transaction;
    const change = async (): Promise<void> => {
      // A frozen tab may wake and write before it hears that another has taken its lock.
      if (!this.hasWritten) await store.put(this.writer, WRITER);
      else if ((await store.get(WRITER)) !== this.writer) throw new Error("other_tab");
      await Promise.all(
        changes.map(([key, value]) => (value ? store.put(value, key) : store.delete(key))),
      );
    };
    const [changed, done] = await Promise.allSettled([change(), transaction.done]);
    // A full disk is named only by the transaction's `abort`.
    if (done.status === "rejected") throw done.reason;
    if (changed.status === "rejected") throw changed.reason;
  }

  /** Safari drops the connection of a tab in the background, so a failure gets a new one. */
  private async retrying<T>(work: (connection: IDBPDatabase) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      this.connection ??= await openDB(this.name, 1, {
        upgrade: (connection) => void connection.createObjectStore(VALUES),
        blocking: () => this.disconnect(),
      });
      return work(this.connection);
    };
    try {
      return await attempt().catch(() => {
        this.disconnect();
        return attempt();
      });
    } catch (error) {
      throw new Error(faultOf(error as Error));
    }
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = null;
  }
}

function faultOf({ name, message }: Error): SaveFault {
  if (message === "other_tab") return message;
  return name === "QuotaExceededError" ? "full" : "away";
}
