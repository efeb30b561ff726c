"""Content packs: the boards, dice, decks and tracks that a game is played with."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec import Meta

from spacetable.engine.documents import FilePath, describe_fault, read_text, require_printable
from spacetable.engine.errors import ContentError, SpacetableError
from spacetable.engine.wording import Sentence, Source, say

PACK_FORMAT = 1
LARGEST_PACK_MB = 1
CARD_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
"""Actions name cards by id, so one holds no space."""
SCHEMA_KEY = "$schema"
"""With it, a pack in JSON tells an editor where its schema is."""


class PackFault(SpacetableError):
    """What `Pack.check` raises: the field at fault, and what is wrong with it."""

    def __init__(self, field: str, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.field = field


class Pack(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of a game's content."""

    game: Annotated[str, Meta(description="The id of the game that this pack is for.")]
    format: Annotated[int, Meta(description="The version of the pack format.")] = PACK_FORMAT

    def check(self) -> None:
        """Raise `PackFault` for anything unplayable that the field types let through."""


class PackText(msgspec.Struct, frozen=True):
    """A pack's TOML or JSON, as opposed to a path to it."""

    text: str
    source: str = "content"


PackSource: TypeAlias = FilePath | PackText | Mapping[str, object]
PackT = TypeVar("PackT", bound=Pack)


def built_in_file(package: str) -> Traversable:
    """Where a game's package keeps its built-in pack."""
    return files(package).joinpath("content").joinpath("default.toml")


def read_pack(game: str, kind: type[PackT], pack: PackSource) -> PackT:
    """Read and check a pack. A `ContentError` names the file, the entry and the field."""
    if isinstance(pack, Mapping):
        return _check(game, kind, pack, "content")
    if not isinstance(pack, PackText):
        pack = PackText(read_text(pack, LARGEST_PACK_MB, ContentError), str(pack))
    return _check(game, kind, _parse(pack), pack.source)


def _parse(pack: PackText) -> Mapping[str, object]:
    text = "\n".join(pack.text.lstrip("\ufeff").replace("\r\n", "\n").split("\r"))
    try:
        is_json = text.lstrip().startswith("{")
        return msgspec.json.decode(text, type=dict) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _unreadable(pack.source, error) from None


def _unreadable(source: Source, error: Exception) -> ContentError:
    return ContentError(say("bad_pack", source=source, detail=describe_fault(error)))


def _check(game: str, kind: type[PackT], fields: Mapping[str, object], source: str) -> PackT:
    try:
        require_printable(fields)
    except (ValueError, RecursionError) as error:
        raise _unreadable(source, error) from None
    # These two come first: a pack for another game or release would fail on some lesser field.
    if (other := fields.get("game", game)) != game:
        raise ContentError(say("other_game", source=source, other=str(other), game=game))
    if isinstance(version := fields.get("format"), int) and version != PACK_FORMAT:
        raise ContentError(say("unknown_format", source=source, format=str(version)))
    fields = {name: value for name, value in fields.items() if name != SCHEMA_KEY}
    try:
        pack = msgspec.convert({"game": game, **fields}, kind)
        pack.check()
    except PackFault as fault:
        entry = _with_entry(source, fields, fault.field)
        reason = say("bad_field", source=entry, field=fault.field, detail=fault.sentence)
        raise ContentError(reason) from None
    except msgspec.ValidationError as error:
        entry = _with_entry(source, fields, str(error).rpartition("`$.")[2])
        raise _unreadable(entry, error) from None
    return pack


def _with_entry(source: str, fields: Mapping[str, object], path: str) -> Source:
    """`source`, and the id of the entry that a path such as "events[3].text" leads into."""
    found = re.match(r"(\w+)\[(\d+)\]", path)
    entries = fields.get(found[1]) if found else None
    if found and isinstance(entries, list | tuple):
        for entry in entries[int(found[2]) :][:1]:
            if isinstance(entry, Mapping) and (name := entry.get("id", entry.get("name"))):
                return say("entry", source=source, name=str(name))
    return source
