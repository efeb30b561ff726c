import type { JSX } from "preact";
import type { Child } from "../../../client/generated/wire";
import { Avatar } from "../../../kit/Avatar";
import { listOf } from "../../../kit/words";
import { animalName } from "../../shared/words";
import { t } from "./words";
import "./child-face.css";

/** At the usual size, it would be broken across two lines. */
const LONG_WORD = /[^\s-]{10}/u;

/** Her face over her nickname. A screen reader is told the face, which sets namesakes apart. */
export function ChildFace({ child, seat }: { child: Child; seat?: number }): JSX.Element {
  return (
    <span class="child-face">
      <Avatar of={{ avatar: child.face }} seat={seat} />
      <bdi data-long={LONG_WORD.test(child.nickname)}>{child.nickname}</bdi>
      <span class="unseen">{animalName(child.face)}</span>
    </span>
  );
}

/** Enough to tell her from a namesake. */
export function described({ nickname, face, groups = [] }: Child): string {
  const params = { name: nickname, face: animalName(face), groups: listOf(groups, "unit") };
  return t(groups.length > 0 ? "child.described" : "child.described_alone", params);
}
