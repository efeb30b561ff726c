import { useState } from "preact/hooks";
import { call, isRefusal } from "../../../client/connection";
import type { Child, EmotionFace } from "../../../client/generated/wire";
import { contents, withKey } from "../../../client/locker";
import { CLASSROOM, go } from "../../../client/router";
import { emotionsOf } from "../../../games/emotions/decks";
import { forgetName } from "../../home/last-seats";
import { useReloadable } from "../reloading";

/** A locker's children. Each change has been loaded back by the time that its promise resolves. */
export interface Roster {
  children: Child[];
  /** A deleted child is gone from the roster, and not yet from the disk. */
  isErasing: boolean;
  lessonsOf(child: Child): number;
  save(children: Child[]): Promise<void>;
  merge(child: Child, into: Child): Promise<void>;
  remove(child: Child): Promise<void>;
}

export function useRoster(): { roster?: Roster; error?: string } {
  const [isErasing, setErasing] = useState(false);
  const { value, error, reload } = useReloadable("roster", () =>
    call("GET /api/classroom/children", {}, withKey()),
  );
  if (!value) return { error };

  const roster: Roster = {
    children: value.map(({ child }) => child),
    isErasing,
    lessonsOf: ({ id }) => value.find(({ child }) => child.id === id)?.lessons ?? 0,
    async save(children) {
      try {
        await call("POST /api/classroom/children", { body: { children } }, withKey());
      } catch (failure) {
        // So that the next try starts from what the other device saved.
        if (isRefusal(failure, "child_changed")) await reload();
        throw failure;
      }
      await reload();
    },
    async merge(child, into) {
      const request = { child: child.id, body: { into: into.id } };
      await call("POST /api/classroom/children/{child}/merge", request, withKey());
      await reload();
    },
    async remove({ id, nickname }) {
      forgetName(nickname);
      const left = await call("DELETE /api/classroom/children/{child}", { child: id }, withKey());
      setErasing(left !== null);
      await reload();
    },
  };
  return { roster };
}

/** A child's page, or else the roster. An id is random, and gives no name away. */
export function openChild(child?: Child, how?: "replaceState"): void {
  go(child ? `${CLASSROOM}?child=${child.id}` : CLASSROOM, how);
  scrollTo(0, 0);
}

/** The built-in emotions, and those of every deck. */
export function everyEmotion(): EmotionFace[] {
  const faces = contents.value?.decks.flatMap(({ deck }) => emotionsOf(deck)) ?? [];
  return [...new Map(faces.map((face) => [face.name, face])).values()];
}
