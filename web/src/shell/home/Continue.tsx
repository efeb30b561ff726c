import type { JSX } from "preact";
import type { ShelfGame, Update } from "../../generated/wire";
import { Avatar } from "../../kit/Avatar";
import { Icon } from "../../kit/Icon";
import { api } from "../api";
import { Cover } from "../Cover";
import { useLoaded } from "../loading";
import { goToTable } from "../router";
import { carryToken, saveToken, tokenFor, unfinishedCodes } from "../saved";
import { isFinished } from "../table/context";
import { listOf, t } from "../words";

export function Continue({ games }: { games: ShelfGame[] }): JSX.Element | null {
  const tables = useLoaded("tables", unfinishedTables).value;
  if (!tables?.length) return null;
  return (
    <section aria-labelledby="continue">
      <h2 id="continue">{t("continue")}</h2>
      <ul class="continue">
        {tables.map((table) => {
          const title = games.find((game) => game.id === table.game)?.title ?? table.game;
          const names = listOf(table.seats.map((player) => player.name));
          return (
            <li key={table.code}>
              <button
                type="button"
                class="panel"
                aria-label={t("continue.label", { title, names })}
                onClick={() => goToTable(table.code)}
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

async function unfinishedTables(): Promise<Update[]> {
  const tables = await Promise.all(unfinishedCodes().map(stillGoing));
  return [...new Map(tables.flat().map((table) => [table.code, table])).values()];
}

/** The table, or its rematch. One that cannot be found is left out, and never forgotten. */
async function stillGoing(code: string): Promise<Update[]> {
  const table = await api.look(code).catch(() => null);
  if (!table) return [];
  if (!isFinished(table)) return [table];
  saveToken(code, tokenFor(code), true);
  if (!table.rematch) return [];
  carryToken(code, table.rematch);
  return stillGoing(table.rematch);
}
