"""What the lab measures in Space Between Us."""

from spacetable.engine.observer import Observer
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState


class BetweenUsObserver(Observer[BetweenUsState]):
    counts = ("pushes", "blocks_given")
    labels = ("winning_side",)
    pushes = blocks_given = _split = 0

    def see(self, state: BetweenUsState, seat: int | None, action: str) -> None:
        self.turns += (action == ROLL) - (action == AGAIN)
        self.pushes += action.startswith("push")
        self.blocks_given += abs(state.split - (self._split or state.split))
        self._split = state.split
        if state.outcome:
            self.winning_side = [state.sides[state.active].name.title()]

    def scores(self, state: BetweenUsState) -> list[int]:
        """Whoever is nearest to their goal leads."""
        return [at - state.goal(seat) for seat, at in enumerate(state.positions)]
