import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Child, LessonPlan } from "../../../client/generated/wire";
import { feelingWords } from "../../../games/emotions/card-words";
import { emotionsOnCards } from "../../../games/emotions/decks";
import { Today } from "../../../games/emotions/SetUp";
import { today } from "../../../games/emotions/today";
import { loadGame } from "../../../games/registry";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Choice";
import { Dialog } from "../../../kit/Dialog";
import { useLoaded } from "../../../kit/loading";
import { Progress } from "../../../kit/Progress";
import { remembered } from "../../../kit/storage";
import { listOf } from "../../../kit/words";
import { useWork } from "../../../kit/work";
import { gameOptions, lastChosen, Options } from "../../home/Options";
import { loadTablePage } from "../../table/load";
import { ChildFace } from "../children/ChildFace";
import { planFor, startLesson } from "./start";
import { t } from "./words";
import "./lesson.css";

const MOST_CHILDREN = 16;
const LENGTHS_MINUTES = [5, 10, 15, 20, 30, 45];

const minutes = remembered("lesson-minutes", 15);

interface LessonDialogProps {
  title: string;
  group: Child[];
  onClose(): void;
}

export function LessonDialog({ title, group, onClose }: LessonDialogProps): JSX.Element {
  // Of a group that is too large to play, it is quicker to tap those who will.
  const [here, setHere] = useState(group.length > MOST_CHILDREN ? [] : group);
  const [chosen, setChosen] = useState(lastChosen);
  const work = useWork();
  const module = useLoaded("game", () => loadGame("emotions")).value?.default;
  useLoaded("table", loadTablePage);

  const canPlay = here.length > 0 && here.length <= MOST_CHILDREN;
  const { value: latest, error } = useLoaded(`${here.length} ${minutes.value}`, async () =>
    canPlay ? planFor(here, minutes.value) : undefined,
  );
  // The last plan stays until the next has come, so that nothing jumps under a finger.
  const plan = useRef(latest);
  plan.current = latest ?? plan.current;

  const play = () => work.run(() => startLesson(here, minutes.value, gameOptions(module, chosen)));
  const footer = (
    <>
      <Progress work={work} />
      <Button
        icon="play"
        tone="sun"
        big
        autofocus
        disabled={!canPlay || work.isBusy}
        onClick={play}
      >
        {t("play")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} class="lesson-dialog" onClose={onClose} footer={footer}>
      <Attendance group={group} here={here} ships={plan.current?.ships} onChange={setHere} />
      <Choice
        class="lesson-minutes"
        legend={t("minutes")}
        titled
        options={LENGTHS_MINUTES.map((value) => ({ value, label: String(value) }))}
        value={minutes.value}
        onChange={(value) => {
          minutes.value = value;
        }}
      />
      <div class="lesson-plan" role="status">
        {!canPlay && <p>{t("how_many", { most: MOST_CHILDREN })}</p>}
        {canPlay && plan.current && <PlanSummary plan={plan.current} here={here} />}
        {error && <p class="failure">{error}</p>}
      </div>
      <div>
        <Today />
        <Options
          module={module}
          chosen={chosen}
          hasRobots={false}
          hasHints={false}
          onChange={setChosen}
        />
      </div>
    </Dialog>
  );
}

interface AttendanceProps {
  group: Child[];
  here: Child[];
  ships: number | undefined;
  onChange(here: Child[]): void;
}

/** Those who are here are dealt round the ships, as the host will deal them. */
function Attendance({ group, here, ships, onChange }: AttendanceProps): JSX.Element {
  const toggle = (child: Child): void =>
    onChange(group.filter((one) => here.includes(one) !== (one === child)));
  return (
    <fieldset class="choice lesson-attendance">
      <legend>{t(group.length > MOST_CHILDREN ? "who.tap_here" : "who.tap_away")}</legend>
      {group.map((child) => {
        const isHere = here.includes(child);
        const seat = isHere && ships ? here.indexOf(child) % ships : undefined;
        return (
          <label key={child.id}>
            <input type="checkbox" checked={isHere} onChange={() => toggle(child)} />
            <ChildFace child={child} seat={seat} />
            {seat === undefined ? t(isHere ? "here" : "away") : t("ship", { number: seat + 1 })}
          </label>
        );
      })}
    </fieldset>
  );
}

function PlanSummary({ plan, here }: { plan: LessonPlan; here: Child[] }): JSX.Element {
  const { deck, emotions } = today();
  const targets = here.flatMap((child) => child.targets ?? []);
  const added = (deck ? emotionsOnCards(deck) : []).filter(
    (name) => targets.includes(name) && !emotions.includes(name),
  );
  return (
    <>
      <p>
        <b>{t(`plan.${plan.route}`, { cards: plan.cards, minutes: plan.minutes })}</b>
      </p>
      {plan.ships < here.length && <p>{t("plan.teams", { ships: plan.ships })}</p>}
      {!plan.fits && <p class="lesson-overruns">{t("plan.overruns")}</p>}
      {added.length > 0 && <p>{t("plan.targets", { emotions: listOf(feelingWords(added)) })}</p>}
    </>
  );
}
