import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../client/connection";
import type { Child, Report } from "../../../client/generated/wire";
import { withKey } from "../../../client/locker";
import { feelingWords } from "../../../games/emotions/card-words";
import { Avatar } from "../../../kit/Avatar";
import { Button, IconButton } from "../../../kit/Button";
import { listOf } from "../../../kit/words";
import { ChildDialog } from "../children/ChildDialog";
import { openChild, type Roster } from "../children/roster";
import { LessonDialog } from "../lesson/LessonDialog";
import { useReloadable, Waiting } from "../reloading";
import { DaysChoice } from "./DaysChoice";
import { ALL_DAYS, datesOf } from "./days";
import { ExportButtons } from "./ExportButtons";
import { LessonList } from "./LessonList";
import { Notes } from "./Notes";
import { ParentReport } from "./ParentReport";
import { usePrinting } from "./printing";
import { RemarksDialog } from "./RemarksDialog";
import { t } from "./words";
import "./progress-page.css";

interface ProgressPageProps {
  child: Child;
  roster: Roster;
}

export function ProgressPage({ child, roster }: ProgressPageProps): JSX.Element {
  const [days, setDays] = useState(ALL_DAYS);
  // Her revision rises with a merge and with new targets, and each changes the report.
  const {
    value: report,
    error,
    reload,
  } = useReloadable(`${days.from} ${days.to} ${child.revision}`, () =>
    call(
      "POST /api/classroom/children/{child}/report",
      { child: child.id, body: datesOf(days) },
      withKey(),
    ),
  );
  const isBackwards = days.to !== "" && days.to < days.from;
  const whyNone = isBackwards ? "days.backwards" : "days.no_lessons";
  return (
    <>
      <Heading child={child} roster={roster} />
      {roster.lessonsOf(child) > 0 && <DaysChoice days={days} onChange={setDays} />}
      {!report && <Waiting error={error} />}
      {report?.progress.lessons.length === 0 && (
        <p role="status">{t(days === ALL_DAYS ? "no_lessons" : whyNone)}</p>
      )}
      {report?.progress.lessons[0] && <Findings report={report} onChanged={reload} />}
    </>
  );
}

function Heading({ child, roster }: ProgressPageProps): JSX.Element {
  const [dialog, setDialog] = useState<"child" | "lesson">();
  const close = (): void => setDialog(undefined);
  const { nickname, face, groups = [], targets = [] } = child;
  return (
    <>
      <div class="progress-heading screen-only">
        <IconButton icon="previous" label={t("back")} onClick={() => openChild()} />
        <Avatar of={{ avatar: face }} />
        <div class="progress-name">
          <h2 tabindex={-1} data-rest="">
            <bdi>{nickname}</bdi>
          </h2>
          <p class="quiet">{listOf(groups, "unit")}</p>
          <p>{t("targets", { count: targets.length, targets: listOf(feelingWords(targets)) })}</p>
        </div>
        <div class="tools">
          <Button icon="pencil" onClick={() => setDialog("child")}>
            {t("change")}
          </Button>
          <Button icon="play" onClick={() => setDialog("lesson")}>
            {t("one_to_one")}
          </Button>
        </div>
      </div>
      {dialog === "child" && <ChildDialog child={child} roster={roster} onClose={close} />}
      {dialog === "lesson" && <LessonDialog title={nickname} group={[child]} onClose={close} />}
    </>
  );
}

interface FindingsProps {
  report: Report;
  onChanged(): Promise<void>;
}

function Findings({ report, onChanged }: FindingsProps): JSX.Element {
  const [printed = "report", printOnly] = usePrinting<"report" | "notes">();
  const [openAt, setOpenAt] = useState<number>();
  const { lessons } = report.progress;
  const lesson = openAt === undefined ? undefined : lessons[openAt];
  return (
    <div class="findings">
      <div class={printed === "report" ? undefined : "screen-only"}>
        <div class="tools">
          <Button icon="print" tone="sun" onClick={() => printOnly("report")}>
            {t("report.print")}
          </Button>
          <Button icon="pencil" onClick={() => setOpenAt(lessons.length - 1)}>
            {t("report.write")}
          </Button>
        </div>
        <ParentReport report={report} />
      </div>
      <div class={printed === "notes" ? undefined : "screen-only"}>
        <LessonList lessons={lessons} onOpen={setOpenAt} />
        <Notes report={report} />
        <div class="tools">
          <Button icon="print" onClick={() => printOnly("notes")}>
            {t("notes.print")}
          </Button>
          <ExportButtons child={report.child} />
          <p class="quiet">{t("notes.about_export")}</p>
        </div>
      </div>
      {lesson && (
        <RemarksDialog
          report={report}
          lesson={lesson}
          onSaved={onChanged}
          onClose={() => setOpenAt(undefined)}
        />
      )}
    </div>
  );
}
