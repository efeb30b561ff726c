"""The bots of Mars Exploration. They try actions on copies of the state, and so restate no rule."""

from functools import partial

from spacetable.bots.lookahead import Lookahead
from spacetable.engine import Bot
from spacetable.games.mars.heuristic import DECIDED, merit, prospects
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.search_evaluator import MarsEvaluator


class SteadyBot(Bot[MarsState]):
    """Takes one step a turn, for the most events on its air, and hurries only to go home."""

    def choose(self, state: MarsState, seat: int) -> str:
        actions = state.legal(seat)
        if len(actions) == 1:
            return actions[0]
        self.random.shuffle(actions)
        # Before a move, items are weighed against doing nothing, since the step is owed anyway.
        for action in actions:
            if action.startswith("use") and merit(state, action) > prospects(state):
                return action
        steps = [action for action in actions if action.startswith(("move", "drive", "stop"))]
        return max(steps or actions, key=partial(merit, state))


class GentleBot(SteadyBot):
    """Handles its gear sensibly, but often wanders off."""

    WANDERING = 0.4

    def choose(self, state: MarsState, seat: int) -> str:
        action = super().choose(state, seat)
        if self.random.random() >= self.WANDERING or merit(state, action) == DECIDED:
            return action
        # Nobody watching would forgive a stroll that is plainly fatal.
        steps = [step for step in state.legal(seat) if step.startswith("move")]
        safe = [step for step in steps if merit(state, step) > -DECIDED]
        return self.random.choice(safe) if safe else action


class ExpertBot(Bot[MarsState]):
    """Searches its choices and the next draw, for the best estimated chance of winning."""

    thinks_hard = True

    def choose(self, state: MarsState, seat: int) -> str:
        return Lookahead(MarsEvaluator()).best(state)
