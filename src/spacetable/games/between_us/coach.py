"""Hints and win chances for Space Between Us. With two players they come from the solution."""

from itertools import product

from spacetable.engine import Coach, Message
from spacetable.engine.estimating import must_estimate
from spacetable.games.between_us.bots import chance_to_win
from spacetable.games.between_us.position import Phase
from spacetable.games.between_us.rules import AGAIN, BetweenUsState
from spacetable.games.between_us.solutions import can_solve


class BetweenUsCoach(Coach[BetweenUsState]):
    @property
    def is_exact(self) -> bool:
        return self.game.players == 2 and not must_estimate() and self._can_solve

    @property
    def method(self) -> Message:
        if not self._can_solve:
            return Message("coach.method.unsolved")
        return Message("coach.method.solved" if self.is_exact else "coach.method.duels")

    @property
    def _can_solve(self) -> bool:
        return can_solve(self.game.new_state().course)

    def win_chances(self, state: BetweenUsState) -> list[float]:
        seats, active = range(self.game.players), state.active
        if state.outcome is not None:
            return [float(seat == active) for seat in seats]
        if state.phase is Phase.CHOOSING:
            ends = (self.win_chances(state.after(one, active)) for one in state.legal(active))
            return max(ends, key=lambda chances: chances[active])
        hopes = [chance_to_win(state, seat) for seat in seats]
        return [hope / sum(hopes) for hope in hopes]

    def reasons(self, state: BetweenUsState, seat: int, action: str) -> list[Message]:
        after = state.after(action, seat)
        if after.outcome is not None:
            return [Message("hint.wins")]
        key = "hint.chance" if self.is_exact else "hint.rough_chance"
        percent = round(100 * self.win_chances(after)[seat])
        return [_gain(state, after, seat, action), Message(key, {"percent": percent})]


def _gain(before: BetweenUsState, after: BetweenUsState, seat: int, action: str) -> Message:
    needed = _needed(after, seat)
    if action == AGAIN:
        return Message("hint.again", {"needed": needed})
    for rival, (was, now) in enumerate(zip(before.positions, after.positions, strict=True)):
        if rival != seat and now < was:
            is_harder = _ways(after, rival) < _ways(before, rival)
            params = {"rival": rival, "needed": _needed(after, rival)}
            return Message("hint.spoils" if is_harder else "hint.sets_back", params)
    if ways := _ways(after, seat):
        rolls = len(after.course.faces) ** 2
        return Message("hint.in_reach", {"needed": needed, "ways": ways, "rolls": rolls})
    is_nearer = needed < _needed(before, seat)
    return Message("hint.nearer" if is_nearer else "hint.leaves", {"needed": needed})


def _needed(state: BetweenUsState, seat: int) -> int:
    return state.goal(seat) - state.positions[seat]


def _ways(state: BetweenUsState, seat: int) -> int:
    """How many rolls of the two dice add up to just what `seat` needs."""
    rolls = product(state.course.faces, repeat=2)
    return sum(first + second == _needed(state, seat) for first, second in rolls)
