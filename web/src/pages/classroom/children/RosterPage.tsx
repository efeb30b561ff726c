import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../../../kit/Avatar";
import { Button, IconButton } from "../../../kit/Button";
import { TextField } from "../../../kit/fields";
import { Icon } from "../../../kit/Icon";
import { BackupReminder } from "../BackupReminder";
import { LessonDialog } from "../lesson/LessonDialog";
import { AllNotes } from "../progress/AllNotes";
import { ChildFace } from "./ChildFace";
import { GroupDialog } from "./GroupDialog";
import { type Group, groupsOf } from "./groups";
import { LikelyPairs } from "./LikelyPairs";
import { folded } from "./names";
import { openChild, type Roster } from "./roster";
import { t } from "./words";
import "./roster.css";

const MOST_WITHOUT_SEARCH = 30;

export function RosterPage({ roster }: { roster: Roster }): JSX.Element {
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState<{ dialog: "lesson" | "group"; name: string | null }>();
  const close = (): void => setOpen(undefined);
  const groups = groupsOf(roster.children);
  const chosen = groups.find(({ name }) => name === open?.name);
  const found = groups
    .map((group) => matching(group, folded(search)))
    .filter(({ children }) => children.length > 0);
  const addGroup = (
    <Button icon="plus" tone="sun" onClick={() => setOpen({ dialog: "group", name: null })}>
      {t("group.add")}
    </Button>
  );
  return (
    <>
      {groups.length === 0 ? (
        <Welcome>{addGroup}</Welcome>
      ) : (
        <>
          <div class="tools roster-tools">
            {addGroup}
            {(roster.children.length > MOST_WITHOUT_SEARCH || search) && (
              <TextField label={t("roster.search")} value={search} onChange={setSearch} />
            )}
            <p class="quiet" role="status">
              {t(found.length > 0 ? "roster.hint" : "roster.none_found")}
            </p>
          </div>
          <LikelyPairs roster={roster} />
          <div class="groups screen-only">
            {found.map((group) => (
              <GroupCard
                key={group.name}
                group={group}
                onOpen={(dialog) => setOpen({ dialog, name: group.name })}
              />
            ))}
          </div>
          <AllNotes everyone={roster.children} />
          <BackupReminder />
        </>
      )}
      {open?.dialog === "group" && <GroupDialog group={chosen} roster={roster} onClose={close} />}
      {open?.dialog === "lesson" && chosen && (
        <LessonDialog title={titleOf(chosen)} group={chosen.children} onClose={close} />
      )}
    </>
  );
}

/** A group whose own name matches keeps all its children. */
function matching({ name, children }: Group, search: string): Group {
  const matches = (text: string): boolean => folded(text).includes(search);
  return { name, children: children.filter(({ nickname }) => matches(name) || matches(nickname)) };
}

function titleOf({ name }: Group): string {
  return name || t("group.none");
}

function Welcome({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <section class="panel roster-welcome">
      <div>
        {(["fox", "panda", "frog", "bunny"] as const).map((avatar, seat) => (
          <Avatar key={avatar} of={{ avatar }} seat={seat} />
        ))}
      </div>
      <h2>{t("roster.welcome")}</h2>
      <p>{t("roster.empty")}</p>
      {children}
    </section>
  );
}

interface GroupCardProps {
  group: Group;
  onOpen(dialog: "lesson" | "group"): void;
}

function GroupCard({ group, onOpen }: GroupCardProps): JSX.Element {
  const name = titleOf(group);
  return (
    <section class="panel group-card" aria-label={name}>
      <h2>
        <button
          type="button"
          aria-label={t("group.start", { name })}
          onClick={() => onOpen("lesson")}
        >
          <span class="button round sun">
            <Icon name="play" />
          </span>
          <bdi>{name}</bdi>
        </button>
      </h2>
      {group.name && (
        <IconButton
          icon="pencil"
          label={t("group.edit", { name })}
          onClick={() => onOpen("group")}
        />
      )}
      <ul class="plain-list child-faces">
        {group.children.map((child) => (
          <li key={child.id}>
            <button type="button" onClick={() => openChild(child)}>
              <ChildFace child={child} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
