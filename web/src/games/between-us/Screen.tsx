import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BetweenUsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { sayAll } from "../../client/wording";
import { Art } from "../../kit/Art";
import { useFocusKeeper } from "../../kit/focus";
import type { ScreenProps } from "../shared/game";
import { idlePrompt } from "../shared/idle-prompt";
import { Players } from "../shared/Players";
import { Prompt } from "../shared/Prompt";
import { GloopFlag, ShwuuuFlag } from "./art/signs";
import { Sign } from "./Blocks";
import { Board } from "./Board";
import { Character } from "./Character";
import { Dock } from "./Dock";
import { useJourney } from "./journey";
import { Order } from "./Order";
import { t } from "./words";
import "./screen.css";

const TELLS_WHY = /^(overshot|slipped|gave|kept|pushed|rolled_zeros)/;

function tellsWhy(event: Sentence): boolean {
  return TELLS_WHY.test(event.key);
}

export function Screen({ table, away, isReplay, act }: ScreenProps<BetweenUsView>): JSX.Element {
  const { view, you } = table;
  // It stays until it is dismissed, even if a robot has rolled meanwhile.
  const [showsOrder, setShowsOrder] = useState(view.dice.length === 0 && !isReplay);
  useFocusKeeper();
  const sender = you.seats.includes(view.active) ? view.active : (you.seats[0] ?? 0);
  // The counts and the next turn wait for the walk to be seen. A tap on the dice ends the wait.
  const [isTravelling, finish] = useJourney(table);
  const tables = useRef({ before: table, now: table });
  if (tables.current.now !== table) tables.current = { before: tables.current.now, now: table };
  const shown = isTravelling ? tables.current.before : table;
  const onAction = (action: string): void =>
    isTravelling && action === "roll" ? finish() : act(sender, action);
  const prompt = isTravelling ? sayAll(table.events.slice(0, 1)) : promptFor(table, away);
  const isWatchingPlay = you.seats.length === 0 && view.dice.length > 0;
  const holding = (seat: number): JSX.Element => (
    <Character of={view.travellers[seat] ?? { side: "gloop" }} />
  );
  return (
    <>
      <Players
        table={shown}
        away={away}
        score={(seat) => scoreOf(shown.view, seat)}
        holding={holding}
      />
      <Prompt table={shown} seat={shown.view.active} text={prompt} />
      <div class="between-board">
        <Board table={table} onAction={onAction} />
        <Why events={shown.events} />
      </div>
      <Dock table={table} onAction={onAction} />
      {showsOrder && !isWatchingPlay && table.status === "playing" && (
        <Order table={table} onClose={() => setShowsOrder(false)} />
      )}
    </>
  );
}

/** Why the latest walk ended as it did. It stays until there is another walk to tell of. */
function Why({ events }: { events: Sentence[] }): JSX.Element {
  const latest = useRef<Sentence[]>([]);
  // With no events the table has jumped, as in a replay, and the last walk may be long past.
  const isNew = events.some((event) => tellsWhy(event) || event.key === "walked");
  if (isNew || events.length === 0) latest.current = events;
  const reasons = latest.current.filter(tellsWhy);
  const told = reasons.length > 0 ? reasons : latest.current.filter(({ key }) => key === "walked");
  const symbol = told.map(({ key }) => /\.(o|s)(ops|orry)/.exec(key)?.[1]).find(Boolean);
  return (
    <p class={`between-why ${reasons.length > 0 ? "notable" : ""}`} aria-hidden="true">
      <Sign symbol={symbol ?? ""} />
      <span>{sayAll(told)}</span>
    </p>
  );
}

export function scoreOf(view: BetweenUsView, seat: number): JSX.Element {
  const { side, needed = 0 } = view.travellers[seat] ?? {};
  return (
    <span class="between-needs" role="img" aria-label={t("needs", { needed })}>
      <Art>{side === "shwuuu" ? <ShwuuuFlag /> : <GloopFlag />}</Art>
      {needed}
    </span>
  );
}

export function promptFor(table: Table<BetweenUsView>, away: number[] = []): string {
  const { view } = table;
  const { side = "gloop", needed = 0 } = view.travellers[view.active] ?? {};
  const params = { name: table.seats[view.active]?.name ?? "", needed };
  const idle = idlePrompt(table, view.active, away);
  if (idle) return idle;
  if (table.offers.length === 0) return t("prompt.waiting", params);
  if (view.choosing) return t(`prompt.${side}`);
  return t(table.you.seats.length > 1 ? "prompt.roll_named" : "prompt.roll", params);
}
