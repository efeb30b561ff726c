import star from "prop:star";
import type { JSX } from "preact";
import sharedRules from "../../../../docs/rules/dice-games.md";
import type { Sentence } from "../../client/generated/wire";
import { seatOf } from "../../client/params";
import { isFirstGame } from "../../client/table";
import type { GameModule } from "../shared/game";
import { nameAt } from "../shared/seats";
import type { Claim, DiceGame, DiceView, Flight } from "./game";
import { falseStart, keepingPanel, rollingPanel } from "./HowTo";
import { Coin } from "./pieces";
import { MenuTiles } from "./preferences";
import { RaceScreen } from "./RaceScreen";
import { betweenRounds, statusOf } from "./status";
import { claimButton, padOf, tutorialFor } from "./tutorial";
import { paramsOf, t } from "./words";

export const CALL: Claim = { action: "call", label: "call", picture: star };

const HEARD = ["out", "took", "turned"] as const;

type Own<View> = Pick<GameModule<View>, "howToPlay" | "rules" | "variants" | "tune" | "ending">;

/** A whole game for the page, from what is its own and what the four share. */
export function diceModule<View extends DiceView>(
  game: DiceGame<View>,
  own: Own<View>,
): GameModule<View> {
  return {
    Screen: (props) => <RaceScreen {...props} game={game} />,
    MenuTiles: (props) => (
      <>
        <MenuTiles table={props.table} />
        {game.MenuTiles && <game.MenuTiles {...props} />}
      </>
    ),
    pointsAt: ({ seat, action, piece }) => {
      const isOnMainButton = ["roll", "start", "flip", "stride"].includes(piece);
      return isOnMainButton ? `${padOf(seat)} .main` : claimButton(seat, action);
    },
    isRacing: (view) => view.is_racing,
    variants: own.variants,
    howToPlay: () => [
      rollingPanel(),
      keepingPanel(),
      ...own.howToPlay(),
      falseStart(game.claims[0]),
    ],
    tutorial: tutorialFor(game),
    rules: [...(own.rules ?? []), sharedRules],
    spoken: (table) => {
      if (table.status !== "playing") return "";
      // The status would only repeat the news.
      const isSomeoneOut = table.events.some(({ key }) => key === "out");
      return isSomeoneOut ? betweenRounds(table) : statusOf(table, game);
    },
    // A grab has neither sound nor voice, since the silent game must not be given away.
    heard: (event, table) => {
      const name = nameAt(table, seatOf(event));
      // In other games the status tells of a letter.
      if (event.key === "letter" && isFirstGame(table)) return t("heard.letter", { name });
      const key = HEARD.find((one) => one === event.key);
      return key ? t(`heard.${key}`, { name }) : "";
    },
    // The status has just told of a start or a flip.
    isChatter: (event, { you }) =>
      ["started", "flipped"].includes(event.key) ||
      (event.key === "threw" && !you.seats.some((seat) => seat === seatOf(event))),
    tune: own.tune,
    sounds: {
      called: "alarm",
      flipped: "go",
      letter: "lose",
      turned: "score",
      took: "score",
      done: "turn",
      won: "win",
      shared_win: "win",
    },
    ending: own.ending,
  };
}

/** The score of a game in which most tokens wins. */
export function tally({ taken }: { taken: number[][] }, seat: number): JSX.Element {
  const count = taken[seat]?.length ?? 0;
  return (
    <span class="tally" role="img" aria-label={t("tokens.won", { count })}>
      <Coin />
      {count}
    </span>
  );
}

/** A token that was taken flies from the spot that bears its number. */
export function takenFlight(event: Sentence, spot?: string): Flight | null {
  const taking = paramsOf(event, "took");
  if (!taking) return null;
  const { seat, number } = taking;
  return { seat, spot: spot ?? `${number}`, picture: <Coin number={number} /> };
}
