import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Child } from "../../../client/generated/wire";
import { Avatar } from "../../../kit/Avatar";
import { Choice } from "../../../kit/Choice";
import { newId } from "../../../kit/ids";
import { useWork } from "../../../kit/work";
import { EditDialog } from "../EditDialog";
import { ChildFace, described } from "./ChildFace";
import { type Group, groupNames, type Newcomer, regrouped } from "./groups";
import { keepApart } from "./known-apart";
import { folded, LONGEST_NAME, namesakesOf, namesIn } from "./names";
import type { Roster } from "./roster";
import { t } from "./words";
import "../../../kit/fields.css";

const NO_GROUP: Group = { name: "", children: [] };

interface GroupDialogProps {
  /** Without one, it makes a new group. */
  group?: Group | undefined;
  roster: Roster;
  onClose(): void;
}

interface Typed extends Newcomer {
  namesakes: Child[];
}

export function GroupDialog({ group = NO_GROUP, roster, onClose }: GroupDialogProps): JSX.Element {
  const [name, setName] = useState(group.name);
  const [list, setList] = useState("");
  /** For a name that the roster has: the id of the child who is meant, or the newcomer's own. */
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const idFor = useIds();
  const [wasRefused, setRefused] = useState(false);
  const work = useWork();

  const typed = namesIn(list).map((nickname, at, names): Typed => {
    const id = idFor(nickname, names.slice(0, at));
    const namesakes = namesakesOf(nickname, roster.children);
    return { id, nickname, namesakes, sameAs: namesakes.find((one) => one.id === answers[id]) };
  });
  const ambiguous = typed.filter(({ namesakes }) => namesakes.length > 0);
  const members = regrouped(group, name.trim(), typed, roster.children);

  function findProblem(): string | undefined {
    const taken = groupNames(roster.children).filter((one) => one !== group.name);
    const long = typed.find(({ nickname }) => nickname.length > LONGEST_NAME);
    const open = ambiguous.find(({ id }) => !answers[id]);
    if (!name.trim() || members.length === 0) return t("group.needs");
    if (name !== group.name && taken.map(folded).includes(folded(name))) return t("group.taken");
    if (long) return t("group.too_long", { name: long.nickname, longest: LONGEST_NAME });
    return open && t("group.unanswered", { name: open.nickname });
  }

  const problem = findProblem();
  // The message goes as soon as the problem has been put right.
  const failure = (wasRefused && problem) || work.failure;

  async function save(): Promise<void> {
    setRefused(problem !== undefined);
    if (problem) return;
    await roster.save(members);
    for (const { id, namesakes } of ambiguous.filter(({ sameAs }) => !sameAs))
      for (const other of namesakes) keepApart(id, other.id);
    onClose();
  }

  return (
    <EditDialog
      title={group.name ? t("group.edit", { name: group.name }) : t("group.add")}
      isChanged={name !== group.name || list !== ""}
      work={{ ...work, failure }}
      onSave={save}
      onClose={onClose}
    >
      <label class="field">
        {t("group.name")}
        <input
          type="text"
          dir="auto"
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autofocus={!group.name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        {t(group.name ? "group.more_names" : "group.names")}
        <textarea
          rows={4}
          dir="auto"
          value={list}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onInput={(event) => setList(event.currentTarget.value)}
        />
      </label>
      {ambiguous.map((one) => (
        <WhoIsMeant
          key={one.id}
          typed={one}
          answer={answers[one.id]}
          onAnswer={(answer) => setAnswers({ ...answers, [one.id]: answer })}
        />
      ))}
      <ul class="plain-list child-faces" aria-label={t("group.members")}>
        {members.map((child) => (
          <li key={child.id}>
            <ChildFace child={child} />
          </li>
        ))}
      </ul>
      {group.name && <p class="quiet">{t("group.to_remove")}</p>}
    </EditDialog>
  );
}

/** A name keeps its id while the list is edited, so a save that is sent again adds nobody twice. */
function useIds(): (name: string, namesBefore: string[]) => string {
  const [ids] = useState(() => new Map<string, string>());
  return (name, namesBefore) => {
    const key = `${namesBefore.filter((one) => one === name).length} ${name}`;
    const id = ids.get(key) ?? newId();
    ids.set(key, id);
    return id;
  };
}

interface WhoIsMeantProps {
  typed: Typed;
  answer: string | undefined;
  onAnswer(id: string): void;
}

function WhoIsMeant({ typed, answer, onAnswer }: WhoIsMeantProps): JSX.Element {
  const known = typed.namesakes.map((child) => ({
    value: child.id,
    label: t("group.same", { child: described(child) }),
    picture: <Avatar of={{ avatar: child.face }} />,
  }));
  return (
    <Choice
      class="who-is-meant"
      legend={t("group.who", { name: typed.nickname })}
      titled
      options={[
        ...known,
        { value: typed.id, label: t("group.another"), picture: <Avatar of={{}} /> },
      ]}
      value={answer ?? ""}
      onChange={onAnswer}
    />
  );
}
