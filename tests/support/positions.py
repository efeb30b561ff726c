"""A position in a turn-based game, reached through the public interface with forced chance."""

import pytest

from spacetable import IllegalAction
from spacetable.engine.referee import require_legal


class Position:
    def __init__(self, game):
        self.game = game
        self.state = game.new_state()
        self.moves = []
        self.events = []

    def play(self, *actions):
        """Apply each action for whoever is due, having checked that they may."""
        for action in actions:
            seat = self.state.actors[0] if self.state.actors else None
            assert action in self.choices, f"{action} is not among {self.choices}"
            self.state.apply(action, seat, self.events)
            self.moves.append((seat, action))
        return self

    @property
    def choices(self):
        state = self.state
        return state.legal(state.actors[0]) if state.actors else [a for a, _ in state.chances()]

    @property
    def view(self):
        return self.state.view(None)

    @property
    def told(self):
        return [event.key for event in self.events]

    def offer(self, action):
        offers = self.game.offers(self.state, self.state.actors[0])
        return next(offer for offer in offers if offer.action == action)

    def refusal(self, action):
        with pytest.raises(IllegalAction) as refused:
            require_legal(self.game, self.state, action, self.state.actors[0])
        return refused.value.sentence.key
