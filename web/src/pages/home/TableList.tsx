import type { ComponentChildren, JSX } from "preact";
import type { ShelfGame, Update } from "../../client/generated/wire";
import { lastVisitMs } from "../../client/saved-tables";
import { Avatar } from "../../kit/Avatar";
import { Icon } from "../../kit/Icon";
import { locale } from "../../kit/language";
import { listOf } from "../../kit/words";
import { Cover } from "../shared/Cover";
import { t } from "./words";
import "./table-list.css";

interface TableListProps {
  heading: string;
  games: ShelfGame[];
  tables: Update[];
  label(title: string, names: string): string;
  onOpen(code: string): void;
  /** A button that takes a table off the list. */
  remover(table: Update, about: { title: string; names: string; date: string }): ComponentChildren;
}

export function TableList({
  heading,
  games,
  tables,
  label,
  onOpen,
  remover,
}: TableListProps): JSX.Element | null {
  if (tables.length === 0) return null;
  return (
    <section aria-labelledby="continue">
      <h2 id="continue">{heading}</h2>
      <ul class="plain-list continue">
        {tables.map((table) => {
          const title = games.find((game) => game.id === table.game)?.title ?? table.game;
          const names = listOf(table.seats.flatMap(({ name, open }) => (open ? [] : name)));
          const date = dateOf(table.code);
          return (
            <li key={table.code} class="panel">
              <Cover game={table.game} />
              <div class="continue-words">
                <button
                  type="button"
                  aria-label={label(title, names)}
                  onClick={() => onOpen(table.code)}
                >
                  {title}
                  <Icon name="play" />
                </button>
                <span class="continue-crew">
                  {table.seats.map((player, seat) => (
                    <Avatar key={seat} of={player} seat={seat} />
                  ))}
                  <bdi>{names}</bdi>
                </span>
                <small>{date}</small>
              </div>
              {remover(table, { title, names, date })}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** As high as a list of tables, in its place until they are known. */
export function AwaitedTables(): JSX.Element {
  return (
    <section aria-labelledby="continue" aria-busy="true">
      <h2 id="continue">{t("continue")}</h2>
      <ul class="plain-list continue">
        <li class="panel">
          <span class="cover" />
          <div class="continue-words">
            <p class="quiet">{t("continue.waiting")}</p>
            <span class="continue-crew">
              <Avatar of={{}} />
            </span>
            <small>…</small>
          </div>
        </li>
      </ul>
    </section>
  );
}

/** When this browser was last at the table, written as its owner writes dates. */
function dateOf(code: string): string {
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return new Date(lastVisitMs(code) ?? Date.now()).toLocaleString(locale(), style);
}
