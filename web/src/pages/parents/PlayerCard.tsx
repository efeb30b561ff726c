import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShelfGame } from "../../client/generated/wire";
import { botAt, levelIn } from "../../client/players/levels";
import type { Level, LocalPlayer } from "../../client/players/player";
import { changePlayer, deletePlayer } from "../../client/players/store";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { ConfirmDialog } from "../../kit/ConfirmDialog";
import { forgetSeatName } from "../home/last-seats";
import { LevelStepper } from "../shared/LevelStepper";
import { PlayerDialog } from "../shared/PlayerDialog";
import { playerName } from "../shared/words";
import { t } from "./words";

export function PlayerCard(props: { player: LocalPlayer; games: ShelfGame[] }): JSX.Element {
  const { player, games } = props;
  const [dialog, show] = useState<"change" | "delete" | null>(null);
  const name = playerName(player);
  const remove = (): void => {
    deletePlayer(player);
    forgetSeatName(player.name);
  };
  return (
    <section class="panel player-card" aria-label={name}>
      <header>
        <Avatar of={player} seat={3} />
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="quiet">
            {t("progress", {
              stickers: Object.keys(player.stickers).length,
              puzzles: player.puzzles.length,
              reads: String(player.canRead),
            })}
          </p>
        </div>
        <div class="buttons">
          <Button icon="pencil" onClick={() => show("change")}>
            {t("change")}
          </Button>
          <Button icon="bin" onClick={() => show("delete")}>
            {t("delete")}
          </Button>
        </div>
      </header>
      <details>
        <summary>{t("levels")}</summary>
        <p class="quiet">{t("levels.about")}</p>
        {games.map((game) => (
          <LevelRow key={game.id} player={player} game={game} />
        ))}
      </details>
      {dialog === "change" && <PlayerDialog isQuiet player={player} onClose={() => show(null)} />}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("delete.title", { name })}
          yes={t("delete")}
          onSure={remove}
          onClose={() => show(null)}
        >
          <p>{t("delete.text")}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

function LevelRow({ player, game }: { player: LocalPlayer; game: ShelfGame }): JSX.Element {
  const [level, isFixed] = [levelIn(game.id, player), player.levels[game.id]?.isFixed ?? false];
  const words = { title: game.title, name: playerName(player) };
  const set = (change: Partial<Level>): void =>
    changePlayer(player.id, ({ levels }) => ({
      levels: { ...levels, [game.id]: { level, isFixed, changedMs: Date.now(), ...change } },
    }));
  return (
    <div class="level-row">
      <Avatar of={{ bot: botAt(level) }} seat={1} />
      <b>{game.title}</b>
      <LevelStepper of={t("level.of", words)} level={level} onChange={(to) => set({ level: to })} />
      <button
        type="button"
        class={`button ${isFixed ? "sun" : "plain"}`}
        aria-label={t("level.fixed.label", words)}
        aria-pressed={isFixed}
        onClick={() => set({ isFixed: !isFixed })}
      >
        {t("level.fixed")}
      </button>
    </div>
  );
}
