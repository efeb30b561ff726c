import type { Created } from "./generated/wire";
import { goToTable } from "./router";
import { type Notes, noteAboutTable, saveToken } from "./saved-tables";

/** Remembers a table that this browser has just opened, and goes to it. */
export function enterTable({ code, token }: Created, notes: Notes = {}): void {
  saveToken(code, token);
  noteAboutTable(code, notes);
  goToTable(code);
}
