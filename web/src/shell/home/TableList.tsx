import type { JSX } from "preact";
import type { ShelfGame, Update } from "../../generated/wire";
import { Avatar } from "../../kit/Avatar";
import { Icon } from "../../kit/Icon";
import { Cover } from "../Cover";
import { listOf } from "../words";

interface TableListProps {
  heading: string;
  games: ShelfGame[];
  tables: Update[];
  label(title: string, names: string): string;
  onOpen(code: string): void;
}

export function TableList({
  heading,
  games,
  tables,
  label,
  onOpen,
}: TableListProps): JSX.Element | null {
  if (tables.length === 0) return null;
  return (
    <section aria-labelledby="continue">
      <h2 id="continue">{heading}</h2>
      <ul class="continue">
        {tables.map((table) => {
          const title = games.find((game) => game.id === table.game)?.title ?? table.game;
          const names = listOf(table.seats.map((player) => player.name));
          return (
            <li key={table.code}>
              <button
                type="button"
                class="panel"
                aria-label={label(title, names)}
                onClick={() => onOpen(table.code)}
              >
                <Cover game={table.game} />
                <span>
                  {title}
                  <span class="continue-crew">
                    {table.seats.map((player, seat) => (
                      <Avatar key={seat} of={player} seat={seat} />
                    ))}
                  </span>
                </span>
                <Icon name="play" />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
