"""The rules of Star Count.

Each seat has tokens 1 to 6, and turns one by rolling four of its number. With all six turned, the
first to say "Done!" takes the round.
"""

from typing import Literal

from spacetable.engine import Events, Options, tell
from spacetable.games.dice.rules import CALL, NUMBERS, START, DiceState, changed
from spacetable.games.dice.view import DiceView, cups_of

DONE = "done"


class StarCountOptions(Options, frozen=True):
    order: Literal["any", "ascending", "descending"] = "any"
    wins: Literal[1, 2, 3] = 1


class StarCountView(DiceView, frozen=True):
    face_up: tuple[tuple[int, ...], ...]
    wanted: list[tuple[int, ...]]
    wins: tuple[int, ...]
    wins_needed: int
    round_winner: int | None


class StarCountState(DiceState):
    def __init__(self, players: int, options: StarCountOptions) -> None:
        super().__init__(players)
        self.options = options
        self.face_up: tuple[tuple[int, ...], ...] = (NUMBERS,) * players
        self.wins = (0,) * players
        self.round_winner: int | None = None

    def view(self, seat: int | None) -> StarCountView:
        return StarCountView(
            cups=cups_of(self),
            round=self.rounds_begun,
            is_racing=self.is_racing,
            face_up=self.face_up,
            wanted=[self.wanted(each) for each in self.seats],
            wins=self.wins,
            wins_needed=self.options.wins,
            round_winner=self.round_winner,
        )

    @property
    def scores(self) -> list[int]:
        """A round counts for more than all of its tokens."""
        left = [len(tokens) * self.is_racing for tokens in self.face_up]
        return [(len(NUMBERS) + 1) * won - rest for won, rest in zip(self.wins, left, strict=True)]

    def wanted(self, seat: int) -> tuple[int, ...]:
        """Ruling: the order is the same for the whole table."""
        face_up = self.face_up[seat]
        match self.options.order:
            case "any":
                return face_up
            case "ascending":
                return face_up[:1]
            case "descending":
                return face_up[-1:]

    def _choices(self, seat: int) -> list[str]:
        if not self.is_racing:
            return [START]
        return self._throws_and(CALL, seat) if self.face_up[seat] else [DONE]

    def _act(self, action: str, seat: int, events: Events) -> None:
        if action == CALL:
            self._turn_token(seat, events)
        else:
            self._take_round(seat, events)

    def _begin_round(self) -> None:
        super()._begin_round()
        self.face_up = (NUMBERS,) * len(self.seats)
        self.round_winner = None

    def _turn_token(self, seat: int, events: Events) -> None:
        number = self._spend_dice(seat)
        rest = tuple(other for other in self.face_up[seat] if other != number)
        self.face_up = changed(self.face_up, seat, rest)
        tell(events, "turned", seat=seat, number=number, left=len(rest))

    def _take_round(self, seat: int, events: Events) -> None:
        self.wins = changed(self.wins, seat, self.wins[seat] + 1)
        self.is_racing = False
        self.round_winner = seat
        tell(events, "done", seat=seat)
        if self.wins[seat] == self.options.wins:
            self._finish((seat,), "all_turned", events)
