"""The rules of conformance, and how a broken one is reported."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import msgspec

from spacetable.engine import Move
from spacetable.engine.game import AnyGame

RULES = {
    "set-up": "The class is complete, its files can be read, and every new state is its own.",
    "due": "Exactly one of actors, chances() and outcome is non-empty.",
    "legal": "Actors, and only they, have actions: a fresh list of different short texts.",
    "chances": "Chances are a fresh list of different texts, with whole weights above 0.",
    "outcome": "An outcome's winners are different seats of the game.",
    "apply": "Every legal action and every chance can be applied.",
    "copy": "A copy equals its state, and shares nothing mutable with it.",
    "determinism": "The same moves give the same state. All chance goes through chances().",
    "events": "Events can be sent and worded, and listening to them changes nothing.",
    "view": "Every view is a view_type, and comes back from JSON as it was.",
    "offers": "There is an offer for each legal action, in the same order, with words.",
    "refusals": "Any other action is refused, in words.",
    "sketch": "Every position can be sketched, as text.",
    "reading": "Views, offers, refusals, sketches and encodings leave the state as it was.",
    "bots": "A bot picks a legal action, leaves the state as it was, and repeats with its seed.",
    "encoding": "The encoding has every action, and its numbers are from 0 to 1.",
    "invariants": "The game's own invariants hold.",
    "ends": "A match between bots comes to an end.",
    "record": "A record comes back from JSON, and replays to the same state.",
    "secrets": "With has_secrets = False, nothing is hidden from a spectator.",
}
MOST_MOVES_SHOWN = 60


class ConformanceError(AssertionError):
    """`rule` is a key of `RULES`, and `moves` lead from a new state to where it was broken."""

    rule: str
    moves: list[Move]


class Trail:
    """The moves of one game so far, for a failure to report."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self.moves: list[Move] = []

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        return cls(f"{game.id} (players={game.players}, {msgspec.structs.asdict(game.options)})")

    @contextmanager
    def rule(self, name: str) -> Iterator[None]:
        """Whatever is raised inside breaks this rule."""
        try:
            yield
        except ConformanceError:
            raise
        except Exception as error:
            is_ours = isinstance(error, Broken)
            raise self.failure(name, str(error) if is_ours else repr(error)) from error

    def failure(self, rule: str, detail: str) -> ConformanceError:
        shown = [(move.seat, move.action) for move in self.moves[-MOST_MOVES_SHOWN:]]
        which = "Moves" if len(shown) == len(self.moves) else f"The last of {len(self.moves)} moves"
        error = ConformanceError(
            f'{self._subject} breaks the rule "{rule}". {RULES[rule]}\n'
            f"{detail}\n{which}, as (seat, action) with None for chance: {shown}"
        )
        error.rule, error.moves = rule, self.moves.copy()
        return error


class Broken(Exception):
    """Raised within `Trail.rule`, which says what rule it is about."""


def require(holds: object, detail: str, *values: object) -> None:
    """Not `assert`, which `python -O` drops. `values` are put into `detail` only on failure."""
    if not holds:
        raise Broken(detail.format(*map(repr, values)))
