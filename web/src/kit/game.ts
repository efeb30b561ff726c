import type { ComponentType, JSX } from "preact";
import type { Sentence, Update } from "../generated/wire";
import type { Sound } from "./sound";

/** An update whose view is that of a known game. */
export type Table<View> = Omit<Update, "view"> & { view: View };

export interface ScreenProps<View> {
  table: Table<View>;
  /** Seats whose device has dropped out. */
  away: number[];
  /** Sends an action, legal or not. The shell tells the player why one is refused. */
  act(seat: number, action: string): void;
  undo(): void;
}

export interface Panel {
  picture: () => JSX.Element;
  text: string;
}

/** All that the shell needs from a game's folder. */
export interface GameModule<View> {
  /** Fills the grid areas of the table's page: see layout.css. */
  Screen: ComponentType<ScreenProps<View>>;
  howToPlay: Panel[];
  rulesHtml: string;
  /** What read-aloud says of the present. It is said when it changes. */
  spoken(table: Table<View>): string;
  /** The events that are read aloud too. */
  isNews(event: Sentence): boolean;
  sounds: Partial<Record<string, Sound>>;
  score(view: View, seat: number): JSX.Element;
}
