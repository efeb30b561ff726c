import type { Child } from "../../../client/generated/wire";
import { ANIMALS } from "../../../client/players/player";
import type { Animal } from "../../../kit/Avatar";
import { namesakesOf } from "./names";

export interface Group {
  /** Empty for the children who are in none. */
  name: string;
  children: Child[];
}

/** A name from a typed list. */
export interface Newcomer {
  /** Hers, unless she is on the roster already. */
  id: string;
  nickname: string;
  sameAs?: Child | undefined;
}

export function groupNames(children: Child[]): string[] {
  const names = new Set(children.flatMap(({ groups = [] }) => groups));
  return [...names].sort(new Intl.Collator(undefined, { numeric: true }).compare);
}

/** By name, and last the children who are in none. */
export function groupsOf(children: Child[]): Group[] {
  const named = groupNames(children).map((name) => ({
    name,
    children: children.filter(({ groups }) => groups?.includes(name)),
  }));
  const others = children.filter(({ groups }) => !groups?.length);
  return others.length > 0 ? [...named, { name: "", children: others }] : named;
}

/** The children to save, so that `group` has this name and these newcomers too. */
export function regrouped(
  group: Group,
  name: string,
  newcomers: Newcomer[],
  everyone: Child[],
): Child[] {
  const known = new Set([...group.children, ...newcomers.flatMap(({ sameAs }) => sameAs ?? [])]);
  const members = [...known].map((child): Child => {
    const others = (child.groups ?? []).filter((one) => one !== group.name);
    return { ...child, groups: [...others, name] };
  });
  for (const { id, nickname } of newcomers.filter(({ sameAs }) => !sameAs)) {
    const all = [...everyone, ...members];
    const face = freeFace(namesakesOf(nickname, all), members, all);
    members.push({ id, nickname, face, groups: [name] });
  }
  return members;
}

/** The face that is rarest in the first of `circles`. Each later one breaks a tie. */
function freeFace(...circles: Child[][]): Animal {
  let faces = ANIMALS;
  for (const circle of circles) {
    const counts = faces.map((face) => circle.filter((child) => child.face === face).length);
    faces = faces.filter((_, at) => counts[at] === Math.min(...counts));
  }
  return faces[0] ?? "fox";
}
