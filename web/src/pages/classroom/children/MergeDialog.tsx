import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Child } from "../../../client/generated/wire";
import { Avatar } from "../../../kit/Avatar";
import { Choice } from "../../../kit/Choice";
import { ConfirmDialog } from "../../../kit/ConfirmDialog";
import { UserFacingError } from "../../../kit/errors";
import { Select } from "../../../kit/fields";
import { Progress } from "../../../kit/Progress";
import { useWork } from "../../../kit/work";
import { described } from "./ChildFace";
import { namesakesOf } from "./names";
import type { Roster } from "./roster";
import { t } from "./words";

interface MergeDialogProps {
  child: Child;
  suggested?: Child;
  roster: Roster;
  onMerged?(into: Child): void;
  onClose(): void;
}

export function MergeDialog(props: MergeDialogProps): JSX.Element {
  const { child, suggested, roster, onMerged, onClose } = props;
  const [otherId, setOtherId] = useState(suggested?.id ?? "");
  const [keepsOther, setKeepsOther] = useState(false);
  const work = useWork();
  const others = roster.children.filter(({ id }) => id !== child.id);
  const likeliestFirst = [...new Set([...namesakesOf(child.nickname, others), ...others])];
  const other = others.find(({ id }) => id === otherId);

  async function merge(): Promise<void> {
    if (!other) throw new UserFacingError(t("merge.needs"));
    const [leaving, into] = keepsOther ? [child, other] : [other, child];
    await roster.merge(leaving, into);
    onClose();
    onMerged?.(into);
  }

  return (
    <ConfirmDialog
      title={t("merge.title")}
      yes={t("merge.yes")}
      isBusy={work.isBusy}
      onSure={() => work.run(merge)}
      onClose={onClose}
    >
      <Select
        label={t("merge.with", { child: described(child) })}
        value={otherId}
        options={[
          ["", t("merge.choose")],
          ...likeliestFirst.map((one): [string, string] => [one.id, described(one)]),
        ]}
        onChange={setOtherId}
      />
      {other && (
        <Choice
          legend={t("merge.keep")}
          titled
          options={[child, other].map((one) => ({
            value: one === other,
            label: t("merge.option", { child: described(one), lessons: roster.lessonsOf(one) }),
            picture: <Avatar of={{ avatar: one.face }} />,
          }))}
          value={keepsOther}
          onChange={setKeepsOther}
        />
      )}
      <p>{t("merge.about")}</p>
      <Progress work={work} />
    </ConfirmDialog>
  );
}
