"""The children in a locker, as one transaction finds them."""

import secrets
from collections.abc import Collection, Iterable
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from spacetable.classroom import limits
from spacetable.classroom.storage import Document, DocumentId, LockerTransaction
from spacetable.classroom.words import say
from spacetable.engine.languages import Language
from spacetable.engine.names import clean_name, name_key
from spacetable.games.emotions.pack import LONGEST_EMOTION, MOST_EMOTIONS, tidy_emotion
from spacetable.table.log import Avatar
from spacetable.table.refusals import Conflict, NotFound

ChildId: TypeAlias = DocumentId
EmotionName: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_EMOTION)]

_CHILD = "child"
_DELETED = "deleted-child"
"""An empty document for each id, so that no backup or other device brings her back."""
BEING_DELETED = "being-deleted"
"""A document for each deletion that has been asked for, and is not yet done."""


class Child(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A storage format: a field may be added with a default, and none may change meaning."""

    id: ChildId
    nickname: str
    face: Avatar
    groups: Annotated[tuple[str, ...], Meta(max_length=limits.MOST_GROUPS_A_CHILD)] = ()
    targets: Annotated[tuple[EmotionName, ...], Meta(max_length=MOST_EMOTIONS)] = ()
    revision: int = 0
    """Rises with each save, and is 0 for a child who is new."""
    merged: Annotated[tuple[ChildId, ...], Meta(max_length=limits.MOST_CHILDREN)] = ()
    """The ids of those who turned out to be this child. Only a merge changes it."""
    language: Language = ""
    """For the voice and the built-in cards on her turn, and for her family's report."""


class Deletion(Struct, frozen=True):
    """Of the child with this id, or of whoever has this nickname once every game is noted."""

    child: str | None = None
    nickname: str | None = None


class Roster:
    def __init__(self, transaction: LockerTransaction) -> None:
        self._transaction = transaction
        stored = (
            msgspec.json.decode(one.body, type=Child) for one in transaction.documents(_CHILD)
        )
        self._children = {child.id: child for child in stored}
        self._merged_into = {old: one.id for one in self._children.values() for old in one.merged}
        self.deleted = {one.id for one in transaction.documents(_DELETED)}
        self.deletions = {
            one.id: msgspec.json.decode(one.body, type=Deletion)
            for one in transaction.documents(BEING_DELETED)
        }

    def children(self) -> list[Child]:
        """By nickname, without those who are being deleted."""
        leaving = self.leaving()
        staying = (child for child in self._children.values() if child.id not in leaving)
        return sorted(staying, key=lambda child: (name_key(child.nickname), child.id))

    def require(self, child_id: str) -> Child:
        child = self._children.get(self.current_id(child_id))
        if child is None or child.id in self.leaving():
            raise NotFound(say("unknown_child"))
        return child

    def current_id(self, child_id: str) -> str:
        return self._merged_into.get(child_id, child_id)

    def named(self, name: str) -> list[Child]:
        wanted = name_key(name)
        return [child for child in self._children.values() if name_key(child.nickname) == wanted]

    def require_at_most_one(self, name: str) -> None:
        if len(self.named(name)) > 1:
            raise Conflict(say("which_child", name=name))

    def leaving(self) -> set[str]:
        """The current ids of those who are being deleted."""
        asked = self.deletions.values()
        by_name = (child.id for one in asked if one.nickname for child in self.named(one.nickname))
        return {*by_name, *(self.current_id(one.child) for one in asked if one.child)}

    def save(self, draft: Child) -> Child:
        """It must be of the latest revision."""
        before = self._children.get(draft.id)
        merged = before.merged if before else ()
        saved = replace(tidied(draft), revision=draft.revision + 1, merged=merged)
        if before == saved:
            return saved  # The answer to this very save was lost, and it has been sent again.
        if draft.revision or self._is_known(draft.id):
            latest = self.require(draft.id)
            if latest.id != draft.id or latest.revision != draft.revision:
                raise Conflict(say("child_changed"))
        elif len(self._children) >= limits.MOST_CHILDREN:
            raise Conflict(say("too_many_children", most=limits.MOST_CHILDREN))
        return self._put(saved)

    def merge(self, child_id: str, into_id: str) -> Child:
        """The second keeps her nickname and face, and gains all that was the first's."""
        child, into = self.require(child_id), self.require(into_id)
        if child == into:
            return into
        self._remove(child)
        groups, targets = _unique(into.groups + child.groups), _unique(into.targets + child.targets)
        both = replace(
            into,
            groups=groups[: limits.MOST_GROUPS_A_CHILD],
            targets=targets[:MOST_EMOTIONS],
            language=into.language or child.language,
            revision=into.revision + 1,
            merged=(*into.merged, child.id, *child.merged),
        )
        return self._put(both)

    def adopt(self, name: str, face: Avatar, child_id: str | None = None) -> str:
        """The id of a child who sat at a table. She is added if the roster does not have her.

        A name that was only typed is the child's who alone has it.
        """
        if child_id is None:
            namesakes = self.named(name)
            child_id = namesakes[0].id if len(namesakes) == 1 else secrets.token_hex(8)
        if child_id in self.deleted and child_id not in self.leaving():
            # Her game was opened as she was being deleted, or has come from another device.
            self.ask_to_delete(Deletion(child=child_id))
        elif not self._is_known(child_id):
            self._put(Child(id=child_id, nickname=name, face=face, revision=1))
        return child_id

    def restore(self, children: Iterable[Child], deleted: Iterable[str] = ()) -> int:
        """Add those of a backup's children who are not known here, and count them.

        Those whom it has as `deleted` cannot be added later, by an older backup.
        """
        self._mark_as_deleted([child_id for child_id in deleted if not self._is_known(child_id)])
        count = 0
        for child in children:
            if not self._is_known(child.id):
                # Those whom this locker still has apart stay apart.
                merged = tuple(old for old in child.merged if not self._is_known(old))
                self._put(replace(self.save(replace(child, revision=0)), merged=merged))
                count += 1
        return count

    def ask_to_delete(self, deletion: Deletion) -> None:
        asked = Document(secrets.token_hex(8), 1, msgspec.json.encode(deletion).decode())
        self._transaction.put(BEING_DELETED, asked)
        self.deletions[asked.id] = deletion

    def finish_deleting(self, deletions: Iterable[str], children: Collection[str]) -> None:
        for child in [one for one in self._children.values() if one.id in children]:
            self._remove(child)
            self._mark_as_deleted((child.id, *child.merged))
        for deletion in deletions:
            self._transaction.remove(BEING_DELETED, deletion)

    def _mark_as_deleted(self, children: Iterable[str]) -> None:
        for child_id in children:
            self._transaction.put(_DELETED, Document(child_id, 1, "{}"))
            self.deleted.add(child_id)

    def _is_known(self, child_id: str) -> bool:
        return self.current_id(child_id) in self._children or child_id in self.deleted

    def _put(self, child: Child) -> Child:
        body = msgspec.json.encode(child).decode()
        self._transaction.put(_CHILD, Document(child.id, child.revision, body))
        self._children[child.id] = child
        self._merged_into |= dict.fromkeys(child.merged, child.id)
        return child

    def _remove(self, child: Child) -> None:
        self._transaction.remove(_CHILD, child.id)
        del self._children[child.id]


def tidied(child: Child) -> Child:
    """Raises `SetupError` for a nickname or a group that cannot be a name."""
    return replace(
        child,
        nickname=clean_name(child.nickname),
        groups=_unique(map(clean_name, child.groups)),
        targets=_unique(filter(None, map(tidy_emotion, child.targets))),
    )


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
