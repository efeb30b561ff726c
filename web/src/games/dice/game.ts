import type { ComponentType, JSX } from "preact";
import type { Cup, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import type { MenuTilesProps, ScreenProps } from "../shared/game";
import type { Hand } from "./hand";
import type { Scenery } from "./stage/Scenery";
import type { WordKey } from "./words";

export interface DiceView {
  cups: Cup[];
  round: number;
  is_racing: boolean;
}

/** A button for something that the player must notice. Only the wand shows that it would work. */
export interface Claim {
  action: string;
  label: WordKey;
  picture: string;
}

export interface StageProps<View> extends Pick<ScreenProps<View>, "table" | "invite"> {
  /** Makes a claim for this device's seat, if it has just one. */
  claim(action: string): void;
}

/** A token that flies from a `data-spot` on the stage to a seat's `data-score`. */
export interface Flight {
  seat: number;
  spot: string;
  picture: JSX.Element;
}

/** What sets one dice game's screen apart from the others. */
export interface DiceGame<View extends DiceView> {
  claims: [Claim, ...Claim[]];
  /** The one claim that a pad has a button for at this point of a race. By default, the first. */
  claimNow?(table: Table<View>, hand: Hand): Claim | null;
  scenery: Scenery;
  /** The tokens, and the score as a picture. It is not drawn again for a throw. */
  Stage: ComponentType<StageProps<View>>;
  /** The game's own tiles in the menu. */
  MenuTiles?: ComponentType<MenuTilesProps<View>>;
  /** What a device in another room shows in place of everyone's dice. */
  Station?: ComponentType<{ table: Table<View>; hands: Hand[] }>;
  /** What the pad of a seat that is out shows in place of its dice. */
  Toy?: ComponentType<{ name: string; keys: string[] }>;
  score(view: View, seat: number): JSX.Element;
  /** What to do, or what has just happened, if the game has something of its own to say. */
  status(table: Table<View>): string | null;
  /** Whether the status is an alarm that everyone must react to. */
  isAlarm?(table: Table<View>): boolean;
  /** Whether players must notice for themselves that a rival has made a claim. */
  isSilent?(table: Table<View>): boolean;
  /** The only number worth rolling, if there is one. */
  wanted?(view: View): number | null;
  isOut?(view: View, seat: number): boolean;
  /** Whether to show that a seat holds a token. */
  isSafe?(table: Table<View>, seat: number): boolean;
  /** The claims whose close finishes are worth showing. */
  contested: string[];
  flight?(event: Sentence): Flight | null;
}

export function isStation({ you }: Table<unknown>): boolean {
  return you.roles.includes("station") && you.seats.length === 0;
}

/** Most updates are throws. What shows no dice is drawn again only when this text changes. */
export function withoutDice(view: DiceView): string {
  return JSON.stringify({ ...view, cups: null });
}
