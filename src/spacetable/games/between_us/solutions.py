"""Where a track's solution comes from: the solver, or a file for a Python that has no NumPy."""

from array import array
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from typing import Protocol

import msgspec
from msgspec import Struct

from spacetable.engine.content import built_in_file
from spacetable.games.between_us.course import SIDES, BetweenUsOptions, Course, Side
from spacetable.games.between_us.pack import BetweenUsPack

SOLUTIONS_FILE = "solutions.msgpack"


class Solution(Protocol):
    shwuuu_wins: float
    turns: float

    def value(self, to_roll: Side, split: int, shwuuu: int, gloop: int) -> float:
        """The chance that the Shwuuu wins."""


class StoredSolution(Struct):
    shwuuu_wins: float
    turns: float
    values: list[list[list[bytes]]]
    """Each row is of 32-bit floats, which halves the download."""

    def value(self, to_roll: Side, split: int, shwuuu: int, gloop: int) -> float:
        return array("f", self.values[to_roll][split - 1][shwuuu])[gloop]


def can_solve(course: Course) -> bool:
    return _has_solver() or course in built_in_courses()


def solution_of(course: Course) -> Solution:
    if not _has_solver():
        return _stored_solutions()[course]
    # Imported here, so that the rules need no NumPy.
    from spacetable.games.between_us.solver import solve

    return solve(course)


@cache
def built_in_courses() -> list[Course]:
    """The templates under the usual rules, each with the dice that it is made for."""
    pack = msgspec.toml.decode(built_in_file(__package__).read_bytes(), type=BetweenUsPack)
    about = files(__package__).joinpath("templates.toml")
    templates = msgspec.toml.decode(about.read_bytes())["templates"]
    return [
        Course(track, BetweenUsOptions(dice=template["dice"]))
        for track, template in zip(pack.tracks, templates, strict=True)
    ]


def solutions_file() -> bytes:
    return msgspec.msgpack.encode([_to_store(course) for course in built_in_courses()])


def _to_store(course: Course) -> StoredSolution:
    solution = solution_of(course)

    def values(side: Side, split: int) -> list[bytes]:
        shwuuus, gloops = (range(course.goal(one, split)) for one in SIDES)
        rows = ([solution.value(side, split, at, gloop) for gloop in gloops] for at in shwuuus)
        return [array("f", row).tobytes() for row in rows]

    by_side = [[values(side, split) for split in range(1, len(course.chain))] for side in SIDES]
    return StoredSolution(solution.shwuuu_wins, solution.turns, by_side)


@cache
def _has_solver() -> bool:
    return find_spec("numpy") is not None


@cache
def _stored_solutions() -> dict[Course, StoredSolution]:
    file = files(__package__).joinpath(SOLUTIONS_FILE).read_bytes()
    solutions = msgspec.msgpack.decode(file, type=list[StoredSolution])
    return dict(zip(built_in_courses(), solutions, strict=True))
