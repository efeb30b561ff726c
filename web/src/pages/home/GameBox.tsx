import type { JSX } from "preact";
import type { ShelfGame } from "../../client/generated/wire";
import { Icon, type IconName } from "../../kit/Icon";
import { Cover } from "../shared/Cover";
import { t } from "./words";
import "./game-box.css";

export function GameBox({ game, onOpen }: { game: ShelfGame; onOpen(): void }): JSX.Element {
  const { min_age: age, min_players: min, max_players: max, minutes } = game.box;
  const fact = (icon: IconName, key: "ages" | "players" | "solo" | "minutes"): JSX.Element => (
    <span>
      <Icon name={icon} />
      <span aria-hidden="true">{t(`box.${key}`, { age, min, max, minutes })}</span>
      <span class="unseen">{t(`box.${key}_long`, { age, min, max, minutes })}</span>
    </span>
  );
  return (
    <button type="button" class="game-box" onClick={onOpen}>
      <span class="game-box-lid">
        <Cover game={game.id} />
        <span class="game-box-title" dir="auto" style={{ "--letters": game.title.length }}>
          {game.title}
        </span>
        <span class="game-box-facts">
          {fact("cake", "ages")}
          {fact("people", max === 1 ? "solo" : "players")}
          {fact("clock", "minutes")}
        </span>
      </span>
      <span class="game-box-play">
        <Icon name="play" />
      </span>
    </button>
  );
}
