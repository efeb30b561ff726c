import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BetweenUsView, Sentence } from "../../client/generated/wire";
import type { Table } from "../../client/table";
import { say, sayAll } from "../../client/wording";
import { Art } from "../../kit/Art";
import { Inked } from "../../kit/art/shapes";
import { useFocusKeeper } from "../../kit/focus";
import type { ScreenProps } from "../shared/game";
import { Players } from "../shared/Players";
import { Prompt } from "../shared/Prompt";
import { senderAt } from "../shared/seats";
import { RingedPlanet } from "./art/scenery";
import { Sign } from "./Block";
import { Board } from "./Board";
import { Dock } from "./Dock";
import { Introductions } from "./Introductions";
import { Progress } from "./Progress";
import { usePlayback } from "./playback";
import { leadersIn } from "./sides";
import { heard, promptFor } from "./speech";
import "./screen.css";

const TELLS_WHY = /^(overshot|slipped|gave|kept|pushed|rolled_zeros)/;

const BACKDROP = (
  <div class="backdrop between-backdrop">
    <Art>
      <Inked>
        <RingedPlanet />
      </Inked>
    </Art>
  </div>
);

export function Screen(props: ScreenProps<BetweenUsView>): JSX.Element {
  const { table, away, hints, isReplay, act } = props;
  const { view, you } = table;
  // It stays until it is dismissed, even if a robot has rolled meanwhile.
  const [introduces, setIntroduces] = useState(view.dice.length === 0 && !isReplay);
  useFocusKeeper();
  // The players' cards and the next turn wait for a move to be seen. A tap on the dice ends the wait.
  const { moment, before, skip } = usePlayback(table, isReplay);
  const shown = useMemo(
    () => (before ? { ...table, view: before, actors: [before.active], offers: [] } : table),
    [table, before],
  );
  const sender = senderAt(table, view.active);
  const onAction = (action: string): void => (moment ? skip() : act(sender, action));
  const prompt = moment ? heard(moment.event, table) || say(moment.event) : promptFor(table, away);
  const isWatchingPlay = you.seats.length === 0 && view.dice.length > 0;
  return (
    <>
      {BACKDROP}
      <Cards table={shown} away={away} />
      {useMemo(
        () => (
          <Prompt table={shown} seat={shown.view.active} text={prompt} />
        ),
        [shown, prompt],
      )}
      <Board {...{ table, moment, hints, onAction }} />
      <Why events={table.events} isDue={!moment && !view.choosing} />
      <Dock {...{ table, moment, onAction }} />
      {introduces && !isWatchingPlay && table.status === "playing" && (
        <Introductions table={table} onClose={() => setIntroduces(false)} />
      )}
    </>
  );
}

/** They are kept, since the screen is rendered at every hop. */
function Cards({ table, away }: { table: Table<BetweenUsView>; away: number[] }): JSX.Element {
  return useMemo(
    () => (
      <Players
        table={table}
        away={away}
        leaders={leadersIn(table.view)}
        score={(seat) => <Progress view={table.view} seat={seat} />}
        holding={() => null}
      />
    ),
    [table, away.join()],
  );
}

/** Why the latest move ended as it did, if that needs telling. */
function Why({ events, isDue }: { events: Sentence[]; isDue: boolean }): JSX.Element | null {
  const reasons = events.filter(({ key }) => TELLS_WHY.test(key));
  if (!isDue || reasons.length === 0) return null;
  const symbol = reasons.map(({ key }) => /\.(o|s)(ops|orry)/.exec(key)?.[1]).find(Boolean);
  return (
    <p class="between-why" aria-hidden="true">
      <Sign symbol={symbol ?? ""} />
      <span>{sayAll(reasons)}</span>
    </p>
  );
}
