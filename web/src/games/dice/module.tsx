import star from "prop:star";
import type { JSX } from "preact";
import sharedRules from "../../../../docs/rules/dice-games.md";
import type { Sentence } from "../../generated/wire";
import type { GameModule } from "../../kit/game";
import type { Claim, DiceGame, DiceView, Flight } from "./game";
import { falseStart, KEEPING, ROLLING } from "./HowTo";
import { claimButton, lessonFor, padOf } from "./lesson";
import { Coin } from "./pieces";
import { MenuTiles } from "./preferences";
import { betweenRounds, statusOf, Track } from "./Track";
import { t } from "./words";
import "./middles.css";

export const CALL: Claim = { action: "call", label: t("call"), picture: star };

type Own<View> = Pick<GameModule<View>, "howToPlay" | "rulesHtml" | "variants">;

/** A whole game for the shell, from what is its own and what the four share. */
export function diceModule<View extends DiceView>(
  game: DiceGame<View>,
  own: Own<View>,
  firstClaim = CALL,
): GameModule<View> {
  return {
    Screen: (props) => <Track {...props} game={game} />,
    MenuTiles: (props) => (
      <>
        <MenuTiles table={props.table} />
        {game.MenuTiles && <game.MenuTiles {...props} />}
      </>
    ),
    pointsAt: ({ seat, action, piece }) => {
      const isOnMainButton = ["roll", "start", "flip", "stride"].includes(piece);
      return [isOnMainButton ? `${padOf(seat)} .main` : claimButton(seat, action)];
    },
    isRacing: (view) => view.is_racing,
    variants: own.variants,
    howToPlay: [ROLLING, KEEPING, ...own.howToPlay, falseStart(firstClaim)],
    lesson: lessonFor(game),
    rulesHtml: own.rulesHtml + sharedRules,
    spoken: (table) => {
      if (table.status !== "playing") return "";
      // The status would only repeat the news.
      const isSomeoneOut = table.events.some(({ key }) => key === "out");
      return isSomeoneOut ? betweenRounds(table) : statusOf(table, game);
    },
    // A grab has neither sound nor voice, since the silent game must not be given away.
    isNews: ({ key }) => ["out", "won", "shared_win"].includes(key),
    isChatter: ({ key, params }, table) =>
      key === "threw" && !table.you.seats.includes(Number(params.seat)),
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
    score: game.score,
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
export function takenFlight({ key, params }: Sentence, spot?: string): Flight | null {
  if (key !== "took") return null;
  const number = Number(params.number);
  return {
    seat: Number(params.seat),
    spot: spot ?? `${number}`,
    picture: <Coin number={number} />,
  };
}
