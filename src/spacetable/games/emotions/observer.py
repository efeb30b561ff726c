"""What the lab measures in Mission: Emotions!"""

from spacetable.engine.observer import Observer
from spacetable.games.emotions.flights import BOOSTED, SWALLOWED
from spacetable.games.emotions.rules import ROLL, EmotionsState


class EmotionsObserver(Observer[EmotionsState]):
    counts = ("cards", "repeated_cards", "boosts", "black_holes")
    cards = repeated_cards = boosts = black_holes = _start = 0

    def see(self, state: EmotionsState, seat: int | None, action: str) -> None:
        if action == ROLL:
            self.turns += 1
            self._start = state.ships[state.active]
        elif action.startswith("die "):
            twist = state.materials.flights[self._start][state.die].twist
            self.boosts += twist == BOOSTED
            self.black_holes += twist == SWALLOWED
        elif action.startswith("card "):
            self.cards += 1
            self.repeated_cards = self.cards - (len(state.materials.cards) - len(state.unseen))

    def scores(self, state: EmotionsState) -> tuple[int, ...]:
        return state.ships
