import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { EmotionsView } from "../../client/generated/wire";
import { isFinished, isGrownUpsPhone } from "../../client/table";
import { useFocusKeeper, useUnlessFocused } from "../../kit/focus";
import { useChange } from "../../kit/motion";
import { markedAs } from "../../kit/other-languages";
import { play } from "../../kit/sound";
import { announce } from "../../kit/speech";
import type { ScreenProps } from "../shared/game";
import { Prompt } from "../shared/Prompt";
import { SPACE } from "./art/space";
import { crewOf } from "./crew";
import { GrownUpControls, Peek } from "./GrownUp";
import { LockerPhoto } from "./LockerPhoto";
import { narration } from "./narration";
import { PhotoSource } from "./Picture";
import { promptFor } from "./prompts";
import { Landing, Question } from "./Question";
import { useRecordedVoice } from "./recordings";
import { startsFlight, useFlight } from "./route/flight";
import { RouteStrip } from "./route/RouteStrip";
import { Sky } from "./route/Sky";
import { useScanning } from "./scanning";
import { awaitsWords, cardLanguage, onHerTurn, shownText, turnLanguage } from "./turn-language";
import { useTurnLanguage } from "./turn-voice";
import "./screen.css";

export function Screen({ table, away, act }: ScreenProps<EmotionsView>): JSX.Element {
  const { view, you, code } = table;
  const { card, finale } = view;
  const [isFlying, land] = useFlight(table);
  const isGrownUp = you.roles.includes("grown_up");
  const isOwnPhone = isGrownUpsPhone(table);
  const [isPeeking, setPeeking] = useState(isOwnPhone);
  useChange(card?.id, () => setPeeking(isOwnPhone));
  useChange(view.result, () => view.result && play("turn"));
  useEffect(() => {
    if (!isFlying && table.events.some(startsFlight)) announce(narration(table));
  }, [isFlying]);
  useTurnLanguage(table);
  useChange(awaitsWords(table), () => isFlying || announce(narration(table)));
  useRecordedVoice(card?.voice, shownText(table, card?.situation), code);
  useFocusKeeper();
  useScanning(`${table.seq} ${isFlying} ${isPeeking}`);
  const Photo = useCallback(
    ({ id }: { id: string }) => <LockerPhoto code={code} id={id} />,
    [code],
  );

  const onAction = (action: string): void => act(view.active, action);
  const showsSky = isFlying || isFinished(table) || view.stage === "ready";
  const isAsking = !showsSky && view.stage === "asking";
  const asked = useUnlessFocused(
    isAsking ? shownText(table, card?.clue?.text || card?.situation) : "",
  );

  function stage(): JSX.Element {
    if (showsSky)
      return <Sky {...{ table, isFlying }} onRoll={() => onAction("roll")} onSeeCard={land} />;
    if (!card) return <Landing {...{ table, finale, onAction }} />;
    const peek =
      isPeeking && card.back ? <Peek back={card.back} {...{ table, onAction }} /> : undefined;
    return <Question aside={peek} {...{ table, card, onAction }} />;
  }

  return (
    <PhotoSource.Provider value={Photo}>
      {SPACE}
      <Prompt
        table={table}
        seat={view.active}
        members={crewOf(table, view.active)}
        text={onHerTurn(table, () => promptFor(table, away, isFlying))}
        language={turnLanguage(table)}
      />
      <p class="unseen" aria-live="polite" {...markedAs(cardLanguage(table))}>
        {asked}
      </p>
      <div class="emotions-stage">{stage()}</div>
      {!showsSky && (
        <div class="dock emotions-dock">
          <RouteStrip table={table} />
          {isGrownUp && card && (
            <GrownUpControls {...{ table, isPeeking, onAction }} onPeek={setPeeking} />
          )}
        </div>
      )}
    </PhotoSource.Provider>
  );
}
