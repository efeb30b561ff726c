"""The search of S.O.S. in Space: what the general one needs to know."""

from collections.abc import Hashable

from spacetable.bots.expectimax import Chances, Expectimax
from spacetable.games.sos.evaluation import win_chances
from spacetable.games.sos.routes import gap
from spacetable.games.sos.rules import SosState

NODES = 4000
WIDTH = 6


class SosSearch(Expectimax[SosState]):
    def __init__(self, nodes: int = NODES) -> None:
        super().__init__(nodes)

    def evaluate(self, state: SosState) -> Chances:
        return win_chances(state)

    def fingerprint(self, state: SosState) -> Hashable:
        return (*state.aliens, state.hole, state.comet_lines, state.steps_left, state.hazard_left)

    def candidates(self, state: SosState, seat: int) -> list[str]:
        """With a card in reach on foot, a hazard is kept until the next card has been seen."""
        card = state.cards[seat]
        if state.hazard_left and card and gap(state, card).steps <= state.steps_left:
            return state.steps() or state.legal(seat)
        return state.legal(seat)
