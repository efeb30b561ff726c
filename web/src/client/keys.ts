import { signal } from "@preact/signals";
import { read, write } from "../kit/storage";

export const KEYS = "classroom-keys";

/** Every grown-up's key that this browser has had, the one in use first. None is dropped unasked. */
export const keys = signal(storedKeys());

/** Another tab may have changed them. */
export function storedKeys(): string[] {
  return read<string[]>(KEYS) ?? [];
}

export function keepKeys(held: string[]): void {
  keys.value = [...new Set(held)];
  write(KEYS, keys.value);
}
