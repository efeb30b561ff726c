"""How far a first game or a puzzle has got."""

from random import Random
from typing import NamedTuple, Self

from spacetable.engine import State
from spacetable.engine.game import AnyGame
from spacetable.engine.practice import LEARNER, Played
from spacetable.engine.randomness import draw
from spacetable.table.log import Practice


class PracticeProgress(NamedTuple):
    """A script binds only where its next move is possible. Between those, play is free."""

    script: tuple[Played, ...]
    """What is left of it."""
    puzzle: int | None
    is_solved: bool = False

    @classmethod
    def of(cls, practice: Practice) -> Self:
        return cls(practice.script, practice.puzzle)

    def after(self, moves: tuple[Played, ...], game: AnyGame, before: State, now: State) -> Self:
        if self.puzzle is not None:
            scores = game.observer_type().scores
            return self._replace(is_solved=scores(now)[LEARNER] > scores(before)[LEARNER])
        script = self.script
        for move in moves:
            script = script[1:] if script[:1] == (move,) else script
        return self._replace(script=script)

    def ends_puzzle(self, state: State) -> bool:
        return self.puzzle is not None and (self.is_solved or LEARNER not in state.actors)

    def action_due(self, state: State, seat: int) -> str | None:
        """The only thing that `seat` may do now, if the script says."""
        due_seat, action = self.script[0] if self.script else (None, "")
        return action if due_seat == seat and action in state.legal(seat) else None

    def settle_chance(self, played: Played, state: State, dice: Random) -> list[str]:
        """Let chance act after `played`: as the script has it, or else by `dice`."""
        script = self.script[1:] if self.script[:1] == (played,) else self.script
        actions = []
        while chances := state.chances():
            if script and script[0][0] is None and script[0][1] in dict(chances):
                (_, action), script = script[0], script[1:]
            else:
                action = draw(chances, dice)
            state.apply(action, None)
            actions.append(action)
        return actions
