"""What the lab measures in Space Between Us."""

from spacetable.engine.observer import Observer
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState


class BetweenUsObserver(Observer[BetweenUsState]):
    counts = ("pushes", "blocks_given")
    labels = ("winning_side",)
    pushes = blocks_given = 0
    _split: int | None = None
    _last_action = ""

    def see(self, state: BetweenUsState, seat: int | None, action: str) -> None:
        self.turns += action == ROLL and self._last_action != AGAIN
        self.pushes += action.startswith("push")
        if self._split is not None:
            self.blocks_given += abs(state.split - self._split)
        self._split, self._last_action = state.split, action
        if state.outcome:
            self.winning_side = [state.sides[state.active].name.title()]

    def scores(self, state: BetweenUsState) -> list[int]:
        """Whoever is nearest to their goal leads."""
        return [at - state.goal(seat) for seat, at in enumerate(state.positions)]
