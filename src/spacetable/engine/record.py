"""A game written down: enough to replay it, with no random generator."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import msgspec

from spacetable.engine.documents import (
    FilePath,
    describe_fault,
    read_text,
    require_printable,
    text_of,
)
from spacetable.engine.errors import RecordError
from spacetable.engine.game import AnyGame
from spacetable.engine.state import Outcome
from spacetable.engine.wording import Sentence, Source, say

RECORD_FORMAT = 1
LARGEST_RECORD_MB = 16

_NOT_JSON = re.compile("JSON is malformed|Input data was truncated")
_MOVES = re.compile(r'"moves"\s*:\s*\[(?P<end>\s*])?')
_MOVE = re.compile(r'\s*\[\s*(?:null|\d+)\s*,\s*"[^"]*"\s*(?:,\s*\d+\s*)?]\s*(?:,|(?P<end>]))')


class Move(NamedTuple):
    """One action, by a seat or by chance (None), `ms` after the game was set up."""

    seat: int | None
    action: str
    ms: Annotated[int, msgspec.Meta(ge=0)] = 0


class _Header(msgspec.Struct):
    format: int


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A whole or unfinished game. It embeds its content, so a changed pack cannot alter it."""

    format: int = RECORD_FORMAT
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    content: dict[str, Any]
    names: tuple[str, ...] = ()
    moves: tuple[Move, ...]
    outcome: Outcome | None = None

    @classmethod
    def of(
        cls,
        game: AnyGame,
        moves: Sequence[Move],
        outcome: Outcome | None,
        names: Sequence[str] = (),
    ) -> Self:
        return cls(
            game=game.id,
            rules_version=game.rules_version,
            players=game.players,
            options=_as_json(game.options),
            content=_as_json(game.content),
            names=tuple(names),
            moves=tuple(moves),
            outcome=outcome,
        )

    @classmethod
    def from_json(cls, text: str | bytes, source: Source = "record") -> Self:
        """Read a record's shape. Its moves are checked when it is replayed."""
        try:
            version = msgspec.json.decode(text, type=_Header).format
            if version == RECORD_FORMAT:
                record = msgspec.json.decode(text, type=cls)
                require_printable((record.options, record.content))
                return record
        except (ValueError, RecursionError) as error:
            raise _damaged(source, describe_fault(error), text) from None
        raise RecordError(say("unknown_format", source=source, format=str(version)))

    @classmethod
    def read(cls, path: FilePath) -> Self:
        return cls.from_json(read_text(path, LARGEST_RECORD_MB, RecordError), str(path))

    @classmethod
    def from_file_bytes(cls, data: bytes) -> Self:
        """As `read`, for a file that has been sent."""
        source = say("the_file")
        return cls.from_json(text_of(data, source, RecordError), source)

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    def write(self, path: FilePath) -> None:
        """Replace the file at `path` in one step, so that a crash leaves the old one whole."""
        draft = Path(f"{os.fspath(path)}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(self.to_json() + b"\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as cause:
            if draft.exists():
                draft.unlink()
            reason = say("unwritable", source=str(path), detail=str(cause.strerror))
            raise RecordError(reason) from None


def _as_json(value: msgspec.Struct) -> dict[str, Any]:
    """Plain data with lists for tuples, so that a record equals itself read back."""
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])


def _damaged(source: Source, detail: str | Sentence, text: str | bytes) -> RecordError:
    if isinstance(detail, str):
        if move := re.search(r"`moves\[(\d+)]", detail):
            detail = say("bad_step", step=int(move[1]) + 1, detail=detail)
        elif _NOT_JSON.match(detail) and (step := _first_broken_step(text)):
            detail = say("bad_step", step=step, detail=detail)
    return RecordError(say("damaged_record", source=source, detail=detail))


def _first_broken_step(text: str | bytes) -> int | None:
    """In a text that is not JSON, the move at which its list of moves breaks off, if it does."""
    text = text if isinstance(text, str) else text.decode(errors="replace")
    found, step = _MOVES.search(text), 0
    while found:
        if found.lastgroup == "end":
            return None
        found, step = _MOVE.match(text, found.end()), step + 1
    return step
