"""The board and the die as content, and what makes them playable."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from spacetable.engine import Catalogue, Pack, PackFault
from spacetable.games.sos.pieces import ALIENS, FACES, Hazard

say = Catalogue("spacetable.games.sos").say

_LINE = re.compile(r"\s*([0-9]{1,3})\s*-\s*([0-9]{1,3})\s*")


# These tell an editor what `check` refuses in better words.
Line: TypeAlias = Annotated[str, Meta(extra_json_schema={"pattern": f"^{_LINE.pattern}$"})]
FaceName: TypeAlias = Annotated[str, Meta(extra_json_schema={"enum": list(FACES)})]


class BoardSpec(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # The aliens and the hole start on the edge. Above these sizes, a phone's spaces are too small.
    edge_spaces: Annotated[
        int,
        Meta(
            ge=len(ALIENS) + 1,
            le=16,
            description="How many spaces the edge has, numbered clockwise from 1 at the top.",
        ),
    ]
    middle_spaces: Annotated[
        int,
        Meta(
            ge=0,
            le=8,
            description="How many spaces are in the middle. Their numbers follow the edge's.",
        ),
    ]
    red_lines: Annotated[
        tuple[Line, ...],
        Meta(
            max_length=8,
            description='The lines on which a comet starts. "1-2" joins spaces 1 and 2.',
        ),
    ]
    yellow_lines: Annotated[
        tuple[Line, ...],
        Meta(max_length=64, description='The other lines. "2-3" joins spaces 2 and 3.'),
    ]

    @property
    def spaces(self) -> range:
        return range(1, self.edge_spaces + self.middle_spaces + 1)


class DieSpec(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    faces: Annotated[
        tuple[FaceName, ...],
        Meta(
            min_length=1,
            max_length=20,
            description='Each is a number of steps. "hole" or "comet" also moves that piece.',
        ),
    ]


class SosPack(Pack, frozen=True):
    board: Annotated[BoardSpec, Meta(description="The spaces, and the lines that join them.")]
    die: Annotated[DieSpec, Meta(description="The die that begins each turn.")]

    def check(self) -> None:
        self._check_faces()
        self._check_lines()
        self._check_that_aliens_can_meet()

    def _check_faces(self) -> None:
        for index, face in enumerate(self.die.faces):
            if face not in FACES:
                reason = say("unknown_face", face=face, choices=list(FACES))
                raise PackFault(f"die.faces[{index}]", reason)

    def _check_lines(self) -> None:
        seen = set()
        for field, name in self._lines_by_field():
            ends = line_ends(name)
            if ends is None:
                raise PackFault(field, say("not_a_line", line=name))
            for space in ends:
                if space not in self.board.spaces:
                    raise PackFault(field, say("unknown_space", space=str(space)))
            if ends in seen:
                raise PackFault(field, say("line_twice", line=name))
            seen.add(ends)

    def _check_that_aliens_can_meet(self) -> None:
        """Refuse a board that is in two parts, or that a piece which never moves cuts in two."""
        board = self.board
        hazards = {FACES[face].hazard for face in self.die.faces}
        lines = board.yellow_lines + board.red_lines
        if space := _cut_off_space(board.spaces, lines):
            raise PackFault("board", say("board_in_parts", space=space))
        if Hazard.COMET not in hazards:
            lines = board.yellow_lines
            if space := _cut_off_space(board.spaces, lines):
                raise PackFault("die.faces", say("cut_off_by_comets", space=space))
        if Hazard.HOLE not in hazards:
            for hole in range(1, board.edge_spaces + 1):
                if space := _cut_off_space(set(board.spaces) - {hole}, lines):
                    raise PackFault("die.faces", say("cut_off_by_hole", space=space, hole=hole))

    def _lines_by_field(self) -> Iterator[tuple[str, str]]:
        for field in ("red_lines", "yellow_lines"):
            for index, name in enumerate(getattr(self.board, field)):
                yield f"board.{field}[{index}]", name


def line_ends(name: str) -> tuple[int, int] | None:
    """The two spaces of a line such as "3-11", low number first, or None if it is no line."""
    match = _LINE.fullmatch(name)
    if match is None:
        return None
    low, high = sorted(int(space) for space in match.groups())
    return (low, high) if low != high else None


def _cut_off_space(spaces: Iterable[int], lines: Iterable[str]) -> int | None:
    """A space that `lines` do not join to the lowest of `spaces`, if there is one."""
    unreached = set(spaces)
    joins = [set(line_ends(name) or ()) for name in lines]
    frontier = {min(unreached)}
    while frontier:
        unreached -= frontier
        frontier = {end for ends in joins if ends & frontier for end in ends} & unreached
    return min(unreached, default=None)
