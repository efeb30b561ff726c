import type { ComponentChildren, ComponentType, JSX } from "preact";
import type * as wire from "../../client/generated/wire";
import type { LocalPlayer } from "../../client/players/player";
import type { RaceChannel, Role, Table } from "../../client/table";
import type { Tune } from "../../kit/audio/tune";
import type { Sound } from "../../kit/sound";
import type { Speech } from "../../kit/voice/phrases";
import type { Tutorial } from "./tutorial";

export interface ScreenProps<View> {
  table: Table<View>;
  /** Seats whose device has dropped out. */
  away: number[];
  /** The moves that the coach points at. A screen makes them ready, so that one tap plays each. */
  hints: wire.Hint[];
  /** The events so far. A replay shows its own. */
  story?: wire.Sentence[];
  /** Nobody is playing, so nobody is to be briefed. */
  isReplay?: boolean;
  /** Sends a turn's action, legal or not. The page tells the player why one is refused. */
  act(seat: number, action: string): void;
  undo(): void;
  race: RaceChannel;
  /** For the host: shows the link that gives another device a role, or takes the role back. */
  invite(role: Role): void;
  dismiss(role: Role): void;
}

/** Here `act` also closes the menu. */
export type MenuTilesProps<View> = Pick<ScreenProps<View>, "table" | "act" | "invite" | "dismiss">;

export interface EndingProps<View> {
  table: Table<View>;
  story: wire.Sentence[];
}

/** A game's part of the result. Its table may have been ended early, and so have no outcome. */
export interface Ending<View> {
  /** By default it says who won. */
  title?(table: Table<View>): string;
  /** A moving picture that fills a frame of 16 by 9. Screen readers skip it. */
  Scene: ComponentType<EndingProps<View>>;
  /**
   * A caption for a seat, or for a member of its team, kind and true, such as "Won 3 stars." It is
   * shown and read aloud.
   */
  wordFor(ending: EndingProps<View>, seat: number, member?: number): string;
  /** What follows those sentences. */
  Details?: ComponentType<EndingProps<View>>;
}

export interface Panel {
  picture: () => JSX.Element;
  text: string;
}

/** A question at set-up. */
export interface Variants {
  legend: string;
  /** The place of the answer that is chosen at first. By default it is 0. */
  usual?: number;
  /** Whether it is asked outright, and not under "More options". */
  isProminent?: boolean;
  answers: { label: string; picture: ComponentChildren; options: Record<string, unknown> }[];
}

/** All that the page needs from a game's folder. */
export interface GameModule<View> {
  /** Fills the grid areas of the table's page: see layout.css. */
  Screen: ComponentType<ScreenProps<View>>;
  /** The game's own tiles in the menu. */
  MenuTiles?: ComponentType<MenuTilesProps<View>>;
  /** A selector of what a hint points at. By default it is the offer's `data-action`. */
  pointsAt?(offer: wire.SeatOffer): string;
  /** `player` is the device's player in the first seat, if one sits there. */
  variants?(player?: LocalPlayer): Variants[];
  /** Her best score with the options that are chosen at set-up. */
  BestScore?: ComponentType<{ player: LocalPlayer; options: Record<string, unknown> }>;
  /** For a game that asks more at set-up than variants can, and opens its tables itself. */
  setUp?: {
    /** `names` are those typed for people on this device. */
    Fields: ComponentType<{ players: number; names: string[] }>;
    create(table: wire.NewTable): Promise<wire.Created>;
  };
  takesPacks?: boolean;
  /** Whether play goes on without waiting for anyone. Then a dialog pauses the robots. */
  isRacing?(view: View): boolean;
  howToPlay(): Panel[];
  /** The guided first turn. */
  tutorial: Tutorial<View>;
  rules?: { readonly html: string }[];
  /** What read-aloud says of the present. It is said when it changes. */
  spoken(table: Table<View>): Speech;
  /** A short line for the ear about what has just happened, or "" if it is not worth saying. */
  heard(event: wire.Sentence, table: Table<View>): Speech;
  /** The events that are too many to tell a screen reader. */
  isChatter?(event: wire.Sentence, table: Table<View>): boolean;
  sounds: Partial<Record<string, Sound>>;
  tune: Tune;
  /** How long the result waits, for a game whose last move takes long to show. */
  lastLookMs?(table: Table<View>): number;
  ending: Ending<View>;
}
