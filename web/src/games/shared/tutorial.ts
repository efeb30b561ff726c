import { type Signal, signal } from "@preact/signals";
import type { SeatOffer } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { remembered } from "../../kit/storage";

/** One step of a guided first turn. */
export interface Tip {
  /** The selector of what to ring. A tip applies only while that is on the screen. */
  at: string;
  /** Where `at` has several matches, the one nearest to this is taken. */
  towards?: string;
  /** For a choice that is the child's alone: it is ringed as a whole, and gets no hand. */
  isOpenChoice?: boolean;
  text: string;
  /** The text is only said, since the prompt has something that must stay. */
  keepsPrompt?: boolean;
  /** The text is only shown, since the other players must not overhear it. */
  isSecret?: boolean;
}

export interface Tutorial<View> {
  /** The first that applies is given. So a tutorial follows what is picked up, kept or turned. */
  tips(table: Table<View>, advised?: SeatOffer): Tip[];
  /** Whether its tips need a good move: the only one there is, or else the coach's. */
  needsAdvice?: boolean;
  /** Whether the prompt is still to be read aloud in the first game, before each tip. */
  followsPrompt?: boolean;
  /** Whether this update ends the first turn. By default, one that begins another does. */
  ends?(table: Table<View>): boolean;
  /** For something that a first turn seldom holds. It waits until one of its tips applies. */
  followUp?: Tutorial<View>;
}

/** What the tutorial shows in place of the prompt. */
export const tipText = signal<string | null>(null);

const settings = new Map<string, Signal<boolean>>();

/** Whether this device is to be guided through its next turn of a game. At first it is. */
export function wantsTutorial(game: string): Signal<boolean> {
  return settingFor(`lesson:${game}`, true);
}

export function wantsFollowUp(game: string): Signal<boolean> {
  return settingFor(`sequel:${game}`, false);
}

function settingFor(key: string, atFirst: boolean): Signal<boolean> {
  const setting = settings.get(key) ?? remembered(key, atFirst);
  settings.set(key, setting);
  return setting;
}
