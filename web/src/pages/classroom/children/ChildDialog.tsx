import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Child } from "../../../client/generated/wire";
import { ANIMALS } from "../../../client/players/player";
import { EmotionPicker } from "../../../games/emotions/EmotionPicker";
import { faceOf } from "../../../games/emotions/Picture";
import { Button } from "../../../kit/Button";
import { listOf } from "../../../kit/words";
import { useWork } from "../../../kit/work";
import { AnimalChoice } from "../../shared/AnimalChoice";
import { NameField } from "../../shared/NameField";
import { ConfirmRequest } from "../ConfirmRequest";
import { EditDialog } from "../EditDialog";
import { LanguageField } from "../LanguageField";
import { described } from "./ChildFace";
import { groupNames } from "./groups";
import { MergeDialog } from "./MergeDialog";
import { namesakesOf } from "./names";
import { everyEmotion, openChild, type Roster } from "./roster";
import { t } from "./words";

import "./child-dialog.css";

interface ChildDialogProps {
  child: Child;
  roster: Roster;
  onClose(): void;
}

export function ChildDialog({ child, roster, onClose }: ChildDialogProps): JSX.Element {
  // Kept apart from the child, so that another device's changes to her are not undone.
  const [changes, setChanges] = useState<Partial<Child>>({});
  const [asking, setAsking] = useState<"merge" | "delete">();
  const work = useWork();
  const change = (fields: Partial<Child>): void => setChanges({ ...changes, ...fields });
  const stopAsking = (): void => setAsking(undefined);

  const draft = { groups: [], targets: [], ...child, ...changes };
  const others = roster.children.filter(({ id }) => id !== child.id);
  const namesakes = namesakesOf(draft.nickname, others);
  const faces = everyEmotion();
  // A target stays on offer after its deck has gone, so that it can be taken off.
  const emotions = new Set([...faces.map(({ name }) => name), ...(child.targets ?? [])]);

  const save = (): Promise<void> => roster.save([draft]).then(onClose);
  const remove = (): Promise<void> =>
    roster.remove(child).then(() => openChild(undefined, "replaceState"));
  const showMerged = (into: Child): void => {
    onClose();
    openChild(into, "replaceState");
  };
  return (
    <>
      <EditDialog
        title={t("child.edit", { name: child.nickname })}
        isChanged={Object.keys(changes).length > 0}
        work={work}
        onSave={save}
        onDelete={() => setAsking("delete")}
        onClose={onClose}
      >
        <NameField
          label={t("child.nickname")}
          avatar={draft.face}
          name={draft.nickname}
          onChange={(nickname) => change({ nickname })}
        />
        {namesakes.length > 0 && (
          <p class="quiet">{t("child.namesakes", { others: listOf(namesakes.map(described)) })}</p>
        )}
        <EmotionPicker
          legend={t("child.targets")}
          faces={[...emotions].map((name) => faceOf(name, faces))}
          chosen={draft.targets}
          onChange={(targets) => change({ targets })}
        />
        <p class="quiet">{t("child.about_targets")}</p>
        <LanguageField
          label={t("child.language")}
          value={draft.language ?? ""}
          none={t("child.no_language")}
          onChange={(language) => change({ language })}
        />
        <p class="quiet">{t("child.about_language")}</p>
        <AnimalChoice
          legend={t("child.face")}
          titled
          animals={ANIMALS}
          value={draft.face}
          onChange={(face) => change({ face })}
        />
        <GroupPicker
          names={groupNames(roster.children)}
          chosen={draft.groups}
          onChange={(groups) => change({ groups })}
        />
        {others.length > 0 && (
          <div class="tools">
            <Button icon="people" onClick={() => setAsking("merge")}>
              {t("child.merge")}
            </Button>
          </div>
        )}
      </EditDialog>
      {asking === "merge" && (
        <MergeDialog child={child} roster={roster} onMerged={showMerged} onClose={stopAsking} />
      )}
      {asking === "delete" && (
        <ConfirmRequest title={t("delete.title")} onSure={remove} onClose={stopAsking}>
          {t("delete.sure", { child: described(child), name: child.nickname })}
        </ConfirmRequest>
      )}
    </>
  );
}

interface GroupPickerProps {
  names: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function GroupPicker({ names, chosen, onChange }: GroupPickerProps): JSX.Element | null {
  if (names.length === 0) return null;
  const toggle = (name: string): void =>
    onChange(names.filter((one) => chosen.includes(one) !== (one === name)));
  return (
    <fieldset class="choice group-picker">
      <legend>{t("child.groups")}</legend>
      {names.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
          <bdi>{name}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
