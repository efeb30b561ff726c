import passport from "prop:glowing-star";
import piece from "prop:puzzle-piece";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShelfGame } from "../../client/generated/wire";
import { botAt, hasLadder, levelIn } from "../../client/players/levels";
import type { LocalPlayer } from "../../client/players/player";
import { choosePlayer, currentPlayer, freeFaces, players } from "../../client/players/store";
import { nextPuzzle } from "../../client/practice";
import { go, PASSPORT, PUZZLES } from "../../client/router";
import { Avatar } from "../../kit/Avatar";
import { Icon, Prop } from "../../kit/Icon";
import { chirp } from "../../kit/sound";
import { readAloud } from "../../kit/speech";
import { PlayerDialog } from "../shared/PlayerDialog";
import { botName, t as common, playerName } from "../shared/words";
import { t } from "./words";
import "./player-bar.css";

interface PlayerBarProps {
  games: ShelfGame[];
  onOpen(game: ShelfGame): void;
}

/** Who is playing, and what is waiting for her. */
export function PlayerBar({ games, onOpen }: PlayerBarProps): JSX.Element {
  const [asked, setAsked] = useState<LocalPlayer | "new" | null>(null);
  const current = currentPlayer.value;
  const pick = (player: LocalPlayer): void => {
    choosePlayer(player);
    chirp(player.avatar, "hello");
    if (player.canRead === null) setAsked(player);
    else readAloud(t("spoken.hello", { name: playerName(player) }));
  };
  const puzzles = games.find((game) => game.puzzles > 0)?.puzzles ?? 0;
  const rivalsGame = current && latestLadder(games, current);
  const rival = rivalsGame && botAt(levelIn(rivalsGame.id, current));
  return (
    <section class="player-bar" aria-label={t("players")}>
      <div class="player-bar-faces">
        {players.value.map((player) => (
          <button
            key={player.id}
            type="button"
            aria-pressed={player === current}
            onClick={() => pick(player)}
          >
            <Avatar of={player} seat={player === current ? 3 : undefined} />
            {player.canRead === null && (
              <span class="player-bar-badge" role="img" aria-label={common("player.reads")}>
                <Icon name="help" />
              </span>
            )}
            <bdi>{playerName(player)}</bdi>
          </button>
        ))}
        {freeFaces().length > 0 && (
          <button type="button" onClick={() => setAsked("new")}>
            <span class="avatar empty">
              <Icon name="plus" />
            </span>
            <span>{common("player.new")}</span>
          </button>
        )}
      </div>
      <div class="player-bar-shortcuts">
        {rival && (
          <Shortcut
            label={t("rival", { name: botName(rival), title: rivalsGame.title })}
            text={botName(rival)}
            count={levelIn(rivalsGame.id, current)}
            onClick={() => onOpen(rivalsGame)}
          >
            <Avatar of={{ bot: rival }} seat={1} />
          </Shortcut>
        )}
        {current && (
          <Shortcut
            text={t("passport")}
            count={Object.keys(current.stickers).length}
            onClick={() => go(PASSPORT)}
          >
            <Prop src={passport} />
          </Shortcut>
        )}
        <Shortcut
          text={t("puzzles")}
          count={nextPuzzle(current, puzzles)}
          onClick={() => go(PUZZLES)}
        >
          <Prop src={piece} />
        </Shortcut>
      </div>
      {asked && (
        <PlayerDialog player={asked === "new" ? undefined : asked} onClose={() => setAsked(null)} />
      )}
    </section>
  );
}

interface ShortcutProps {
  text: string;
  label?: string;
  count: number;
  onClick(): void;
  children: ComponentChildren;
}

function Shortcut({ text, label, count, onClick, children }: ShortcutProps): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      {children}
      <span aria-hidden={Boolean(label)}>{text}</span>
      {label && <span class="unseen">{label}</span>}
      <b class="player-bar-badge">{count}</b>
    </button>
  );
}

/** The game in which she last met a robot of the ladder, or else the first that has one. */
function latestLadder(games: ShelfGame[], { levels }: LocalPlayer): ShelfGame | undefined {
  const playedMs = ({ id }: ShelfGame): number => levels[id]?.changedMs ?? 0;
  return games.filter(hasLadder).sort((a, b) => playedMs(b) - playedMs(a))[0];
}
