import { signal } from "@preact/signals";
import type { Table } from "../../client/table";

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
  tips(table: Table<View>): Tip[];
  /** Whether this update ends the first turn. By default, one that begins another does. */
  ends?(table: Table<View>): boolean;
  /** For something that a first turn seldom holds. It waits until one of its tips applies. */
  followUp?: Tutorial<View>;
}

/** What the tutorial shows in place of the prompt. */
export const tipText = signal<string | null>(null);
