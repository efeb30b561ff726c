"""A tiny game that is all that S.O.S. is not: solo or simultaneous, with secrets and options."""

from typing import Literal

from msgspec import Struct

from spacetable.bots import RandomBot
from spacetable.engine import Box, Game, Message, Offer, Options, Outcome, Pack, State


class ToyView(Struct):
    hand: int | None
    total: int


class ToyOptions(Options, frozen=True):
    target: Literal[7, 9] = 7
    forgiving: bool = False


class ToyState(State):
    """Every seat may draw a secret card, at any time, and then play it on a shared total."""

    def __init__(self, players, options):
        self.options = options
        self.hands = [None] * players
        self.total = 0
        self.drawing = None
        self.last = None

    @property
    def outcome(self):
        if self.total < self.options.target:
            return None
        won = self.total == self.options.target or self.options.forgiving
        return Outcome((self.last,), "exact") if won else Outcome((), "bust")

    @property
    def actors(self):
        return () if self.outcome or self.drawing is not None else tuple(range(len(self.hands)))

    def chances(self):
        return [] if self.drawing is None else [("card 1", 3), ("card 2", 1)]

    def legal(self, seat):
        return ["play" if self.hands[seat] else "draw"] if seat in self.actors else []

    def apply(self, action, seat=None, events=None):
        if action == "draw":
            self.drawing = seat
        elif action == "play":
            self.total += self.hands[seat]
            self.hands[seat], self.last = None, seat
            if events is not None:
                events.append(Message("played", {"seat": seat}))
        else:
            self.hands[self.drawing], self.drawing = int(action[-1]), None

    def copy(self):
        twin = ToyState(0, self.options)
        twin.__dict__.update(self.__dict__, hands=self.hands.copy())
        return twin

    def view(self, seat):
        return ToyView(None if seat is None else self.hands[seat], self.total)


class ToyGame(Game):
    id = "toy"
    box = Box(min_players=1, max_players=3, min_age=3, minutes=1)
    options_type = ToyOptions
    pack_type = Pack
    view_type = ToyView
    bots = {"random": RandomBot}  # noqa: RUF012

    def new_state(self):
        return ToyState(self.players, self.options)

    def offers(self, state, seat):
        return [Offer(action, Message(action), action) for action in state.legal(seat)]

    def why_not(self, state, seat, action):
        return Message("unknown_action", {"action": action})

    def sketch(self, state, names):
        return f"Total: {state.total}"
