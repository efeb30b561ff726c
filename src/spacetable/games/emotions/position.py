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
        "materials",
        "outcome",
        "result",
        "ships",
        "stage",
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
        return twin
