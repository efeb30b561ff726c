import { effect, type Signal, signal } from "@preact/signals";
import { STORAGE_NAME } from "./site-name";

const PREFIX = `${STORAGE_NAME}:`;
// A browser may refuse storage, and the game must then last for as long as the page does.
const memory = new Map<string, string>();

/** False from the moment that the browser refuses to store something. */
export const storageWorks = signal(true);

export function read<T>(key: string): T | undefined {
  try {
    return parse(memory.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return undefined;
  }
}

export function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    memory.delete(key);
  } catch {
    memory.set(key, text);
    storageWorks.value = false;
  }
}

export function remove(key: string): void {
  memory.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    storageWorks.value = false;
  }
}

/** Finds out before there is anything to lose. A seat and a key take less room than this. */
export function checkStorage(): void {
  write("check", " ".repeat(1000));
  remove("check");
}

export function keys(): string[] {
  const stored = (): string[] => {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  };
  return [...new Set([...stored().map((key) => key.slice(PREFIX.length)), ...memory.keys()])];
}

/** A signal that this browser remembers. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const value = signal(read<T>(key) ?? initial);
  effect(() => write(key, value.value));
  return value;
}

function parse<T>(text: string | null): T | undefined {
  return text === null ? undefined : (JSON.parse(text) as T);
}
