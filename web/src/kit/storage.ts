import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "spacetable:";
// A browser may refuse storage, and the game must then last for as long as the page does.
const memory = new Map<string, string>();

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
  }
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
