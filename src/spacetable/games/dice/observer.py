"""What the lab measures in the dice games."""

from collections.abc import Sequence

from spacetable.engine.observer import Observer
from spacetable.games.dice.rules import THROWS, DiceState


class DiceObserver(Observer[DiceState]):
    counts = ("throws", "fours", "rounds")
    throws = fours = rounds = 0

    def see(self, state: DiceState, seat: int | None, action: str) -> None:
        self.throws += action in THROWS
        self.rounds = state.rounds_begun
        if action.startswith("die") and not state.falling:
            self.fours += state.four_of(state.thrower) in state.wanted(state.thrower)

    def scores(self, state: DiceState) -> Sequence[float]:
        return state.scores
