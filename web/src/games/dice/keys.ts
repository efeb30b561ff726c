import { useEffect } from "preact/hooks";
import { topDialog } from "../../kit/covered";

/** Each seat on a keyboard has a block: four keys for its dice, and below them roll and claim. */
const BLOCKS = ["ASDFZX", "HJKLBN", "1234QW", "7890UI"];

export interface Keys {
  dice: string[];
  main: string;
  claim: string;
}

/** The keys of this device's first, second, third or fourth seat. */
export function keysOf(place: number): Keys {
  const keys = [...(BLOCKS[place] ?? "")];
  return { dice: keys.slice(0, 4), main: keys[4] ?? "", claim: keys[5] ?? "" };
}

/** Presses the button that names a key in `aria-keyshortcuts`. A held key is one press. */
export function useKeys(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      // By place and not by letter, so that the blocks stay together on any layout.
      const key = /^(?:Key|Digit)(\w)$/.exec(event.code)?.[1];
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (!key || isModified || topDialog()) return;
      const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      if (button) event.preventDefault();
      if (!event.repeat) button?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
