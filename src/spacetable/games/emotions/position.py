"""Where everything stands in a game of Mission: Emotions!"""

from typing import Self

from spacetable.engine import Outcome, State
from spacetable.games.emotions.materials import Materials
from spacetable.games.emotions.stages import Result, Stage


class EmotionsPosition(State):
    """`EmotionsState` adds the rules."""

    __slots__ = (
        "active",
        "actors",
        "answer",
        "card",
        "die",
        "finales",
        "has_clue",
        "is_called_home",
        "materials",
        "outcome",
        "result",
        "said_why",
        "ships",
        "stage",
        "turns",
        "unseen",
        "used",
    )

    actors: tuple[int, ...]
    outcome: Outcome | None

    def __init__(self, materials: Materials, players: int) -> None:
        self.materials = materials
        self.stage = Stage.READY
        self.active = 0
        self.actors = (0,)
        self.outcome = None
        self.ships = (0,) * players
        self.turns = (0,) * players
        """How many each ship has had, which says whose turn it is in a team."""
        self.is_called_home = False
        self.die = 0
        self.unseen = tuple(materials.draw_card.values())
        """The draw of each card that has not come up yet."""
        self.used: tuple[str, ...] = ()
        """The cards that have gone under the pile, the next to come up again first."""
        self.finales = tuple(materials.finales)
        self.card = ""
        """The Situation or Emotion card of this turn."""
        self.has_clue = False
        self.answer = ""
        """The latest answer or guess of this turn."""
        self.result: Result | None = None
        self.said_why = False

    @property
    def team(self) -> range:
        """The children who fly the active ship."""
        return range(self.active, self.materials.children, len(self.ships))

    @property
    def member(self) -> int:
        """Whose turn it is in the active ship's team, counted from 0."""
        return self.turns[self.active] % len(self.team)

    @property
    def child(self) -> int:
        """Whose turn it is. Without teams, that is the active seat."""
        return self.team[self.member]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.materials = self.materials
        twin.stage = self.stage
        twin.active = self.active
        twin.actors = self.actors
        twin.outcome = self.outcome
        twin.ships = self.ships
        twin.die = self.die
        twin.unseen = self.unseen
        twin.used = self.used
        twin.finales = self.finales
        twin.card = self.card
        twin.has_clue = self.has_clue
        twin.answer = self.answer
        twin.result = self.result
        twin.turns = self.turns
        twin.is_called_home = self.is_called_home
        twin.said_why = self.said_why
        return twin
