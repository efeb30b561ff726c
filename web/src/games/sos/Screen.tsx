import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { SosView } from "../../client/generated/wire";
import { isFirstGame } from "../../client/table";
import { useFocusKeeper } from "../../kit/focus";
import { dismissNotice } from "../../kit/Notices";
import { play } from "../../kit/sound";
import { announce } from "../../kit/speech";
import type { ScreenProps } from "../shared/game";
import { leadersOf } from "../shared/leaders";
import { useUntilNextMove } from "../shared/moves";
import { Players } from "../shared/Players";
import { Prompt } from "../shared/Prompt";
import { senderAt } from "../shared/seats";
import { BACKDROP } from "./Backdrop";
import { Board } from "./Board";
import { useCheer } from "./cheers";
import { Dock } from "./Dock";
import { promptFor } from "./prompts";
import { Score } from "./Score";
import { scoresOf } from "./scores";
import { TaskCard } from "./TaskCard";
import type { Intent } from "./taps";
import "./page.css";

export function Screen({ table, away, hints, act, undo }: ScreenProps<SosView>): JSX.Element {
  const { view } = table;
  const [held, setHeld] = useUntilNextMove<string | null>(table, null);
  const cheer = useCheer(table);
  useFocusKeeper();

  // A shared screen, and one that only watches, follow whoever is to play.
  const own = table.you.seats.length === 1 ? (table.you.seats[0] ?? 0) : view.active;
  const sender = senderAt(table, view.active);

  const hinted = hints[0]?.offer;
  useEffect(() => {
    if (hinted?.target) setHeld(hinted.piece);
  }, [hinted]);

  function onIntent(intent: Intent): void {
    if ("action" in intent) {
      act(sender, intent.action);
      return;
    }
    if (intent.hold) play("pick");
    if (intent.hold !== held && !isFirstGame(table)) announce(promptFor(table, away, intent.hold));
    dismissNotice();
    setHeld(intent.hold);
  }

  // The focus moves as the alien is picked up, so Escape must work from that same moment.
  useLayoutEffect(() => {
    if (!held) return;
    const putDown = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") onIntent({ hold: null });
    };
    addEventListener("keydown", putDown);
    return () => removeEventListener("keydown", putDown);
  }, [held]);

  function cardOf(seat: number, named = false): JSX.Element {
    const hand = view.hands[seat];
    const holdsNext = hand?.card && !table.practice?.is_solved;
    const done = cheer?.seat === seat ? cheer.card : holdsNext ? null : hand?.scored.at(-1);
    return <TaskCard card={done ?? hand?.card ?? ""} isDone={Boolean(done)} named={named} />;
  }

  const scorer = table.practice?.is_solved ? own : table.outcome && view.active;
  const lastCard = scorer === null ? null : view.hands[scorer]?.scored.at(-1);
  const scores = scoresOf(view);
  return (
    <>
      {BACKDROP}
      <Players
        table={table}
        away={away}
        leaders={leadersOf(scores)}
        score={(seat) => <Score score={scores[seat] ?? 0} goal={view.cards_to_win} />}
        holding={cardOf}
      />
      <Prompt table={table} seat={view.active} text={promptFor(table, away, held)} />
      <Board
        table={table}
        seat={own}
        cheering={cheer?.card ?? lastCard ?? ""}
        held={held}
        hinted={hinted?.action}
        onIntent={onIntent}
      />
      <Dock
        table={table}
        seat={own}
        card={cardOf(own, true)}
        onRoll={() => act(sender, "roll")}
        onUndo={undo}
      />
    </>
  );
}
