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
        if action.startswith("die") and not state.falling and state.four_of(state.thrower):
            # Once a silent scramble has begun, a token can be had without one.
            claims = (one for one in state.legal(state.thrower) if one not in THROWS)
            self.fours += any(map(state.rests_on_dice, claims))

    def scores(self, state: DiceState) -> Sequence[float]:
        return state.scores
