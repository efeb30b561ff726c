"""Positions of the dice games, reached through the public interface with forced chance."""

import spacetable


class Race:
    def __init__(self, game, players=2, **options):
        self.game = spacetable.load(game, players, **options)
        self.state = self.game.new_state()
        self.moves = []
        self.events = []

    def do(self, seat, *actions):
        for action in actions:
            choices = dict(self.state.chances()) if seat is None else self.state.legal(seat)
            assert action in choices, f"{action} is not among {list(choices)}"
            self.state.apply(action, seat, self.events)
            self.moves.append((seat, action))
        return self

    def throw(self, seat, numbers, positions="1234"):
        return self.do(seat, f"roll {positions}").do(None, *(f"die {n}" for n in str(numbers)))

    def score(self, seat, *numbers):
        for number in numbers:
            self.throw(seat, str(number) * 4).do(seat, "call")
        return self

    def besides_throws(self, seat):
        return [action for action in self.state.legal(seat) if not action.startswith("roll")]

    def dice(self, seat):
        return self.view.cups[seat].dice

    @property
    def view(self):
        return self.state.view(None)
