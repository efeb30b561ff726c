import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MarsView } from "../../client/generated/wire";
import { useFocusKeeper } from "../../kit/focus";
import { play } from "../../kit/sound";
import { ConfirmOffer } from "../shared/ConfirmOffer";
import type { ScreenProps } from "../shared/game";
import { useUntilNextMove } from "../shared/moves";
import { offerOf } from "../shared/offers";
import { Prompt } from "../shared/Prompt";
import { WithFace } from "./art/Figure";
import { Briefing } from "./Briefing";
import { Controls } from "./Controls";
import { EventCard } from "./EventCard";
import { Gauges } from "./Gauges";
import { Gear } from "./Gear";
import { ITEM_VERBS, ItemChoice } from "./ItemChoice";
import { MapView } from "./map/MapView";
import type { Verb } from "./map/Ways";
import { Packing } from "./Packing";
import { isOutset, isPacking, offersVerb, promptFor } from "./prompts";
import { RecentEvents } from "./RecentEvents";
import "./screen.css";

export function Screen(props: ScreenProps<MarsView>): JSX.Element {
  const { table, away, hints, isReplay, act, undo } = props;
  const { view, offers } = table;
  const [turns, setTurns] = useUntilNextMove(table, 0);
  const [wantsToDrive, setDriving] = useUntilNextMove(table, false);
  const [doubted, setDoubted] = useUntilNextMove(table, "");
  const [isBriefed, setBriefed] = useState(isReplay);
  useFocusKeeper();

  const ways = view.phase === "turning" ? Object.keys(view.in_hand) : [];
  const turnedTo = ways[turns % ways.length];
  const [canWalk, canDrive] = [offersVerb(table, "move"), offersVerb(table, "drive")];
  const isDriving = canDrive && (wantsToDrive || !canWalk);
  const needsBriefing = !isBriefed && isOutset(table) && offers.length > 0;
  const prompt = promptFor(table, away, isDriving);
  const doubt = offerOf(offers, doubted);

  const hinted = hints[0]?.offer;
  useEffect(() => {
    const [verb, noun = ""] = hinted?.action.split(" ") ?? [];
    if (verb) setBriefed(true);
    if (verb === "lay") setTurns(ways.indexOf(noun));
    if (verb === "move" || verb === "drive") setDriving(verb === "drive");
  }, [hinted]);

  function onAction(action: string): void {
    if (offers.some((offer) => offer.action === action && offer.warning_sentence))
      setDoubted(action);
    else act(0, action);
  }

  function onTurn(): void {
    play("pick");
    setTurns(turns + 1);
  }

  function overlay(): JSX.Element | null {
    const { phase, event } = view;
    if (table.status !== "playing") return null;
    if (needsBriefing) return <Briefing view={view} onGo={() => setBriefed(true)} />;
    if (phase === "reading" && event) {
      return <EventCard key={view.turn} air={view.air} {...{ event, offers, onAction }} />;
    }
    if (isPacking(view)) return <Packing {...{ table, onAction }} />;
    if (phase === "settling" || phase === "discarding" || phase === "picking_up") {
      const verb = ITEM_VERBS[phase];
      return <ItemChoice key={phase} title={prompt} {...{ table, verb, onAction }} />;
    }
    return null;
  }

  function verb(): Verb | null {
    if (needsBriefing || offers.length === 0) return null;
    if (view.phase === "placing") return "place";
    if (view.phase !== "moving" && view.phase !== "shoved") return null;
    return isDriving ? "drive" : "move";
  }

  return (
    <>
      <Gauges view={view} />
      <MapView
        verb={verb()}
        turning={view.in_hand[turnedTo ?? ""]}
        {...{ table, onAction, onTurn }}
      />
      <WithFace of={table.seats[0] ?? {}}>{overlay()}</WithFace>
      <Controls
        {...{ table, turnedTo, onAction, onTurn }}
        isDriving={canWalk && canDrive ? wantsToDrive : null}
        onDrive={setDriving}
        onUndo={undo}
      />
      <RecentEvents table={table} />
      <Prompt table={table} seat={0} text={prompt} />
      <Gear table={table} hinted={hinted?.action} onAction={onAction} />
      {doubt && (
        <ConfirmOffer offer={doubt} onSure={() => act(0, doubted)} onClose={() => setDoubted("")} />
      )}
    </>
  );
}
