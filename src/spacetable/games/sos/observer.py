"""What the lab measures in S.O.S. in Space."""

from spacetable.engine.observer import Observer
from spacetable.games.sos.notation import ROLL
from spacetable.games.sos.rules import SosState


class SosObserver(Observer[SosState]):
    counts = ("cards", "free_cards", "margin")
    cards = free_cards = margin = 0

    def see(self, state: SosState, seat: int | None, action: str) -> None:
        self.turns += action == ROLL
        scores = self.scores(state)
        if sum(scores) > self.cards:
            self.cards += 1
            # It was drawn with its aliens together, or was so when its owner's turn began.
            self.free_cards += seat is None or not state.rolled
            *_, second, first = sorted(scores)
            self.margin = first - second

    def scores(self, state: SosState) -> list[int]:
        return [len(cards) for cards in state.scored]
