"""The rules of Flip Out.

All 24 tokens lie face down. One is turned over, and the first seat to call four of its number takes
it and turns the next. After the last token, most tokens wins.
"""

from spacetable.engine import Chance, Events, tell
from spacetable.games.dice.rules import CALL, NUMBERS, DiceState, changed
from spacetable.games.dice.view import DiceView, cups_of

FLIP = "flip"
TOKENS_PER_NUMBER = 4
TOKENS = {f"token {number}": number for number in NUMBERS}


class FlipOutView(DiceView, frozen=True):
    face_down: int
    showing: int | None
    flipper: int
    taken: tuple[tuple[int, ...], ...]


class FlipOutState(DiceState):
    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.face_down = (TOKENS_PER_NUMBER,) * len(NUMBERS)
        self.showing: int | None = None
        self.flipper = 0
        self.actors = (self.flipper,)
        self.is_flipping = False
        self.taken: tuple[tuple[int, ...], ...] = ((),) * players

    def view(self, seat: int | None) -> FlipOutView:
        return FlipOutView(
            cups=cups_of(self),
            round=self.rounds_begun,
            is_racing=self.is_racing,
            face_down=sum(self.face_down),
            showing=self.showing,
            flipper=self.flipper,
            taken=self.taken,
        )

    @property
    def scores(self) -> list[int]:
        return [len(tokens) for tokens in self.taken]

    def wanted(self, seat: int) -> tuple[int, ...]:
        return (self.showing,) if self.showing else ()

    def chances(self) -> list[Chance]:
        if not self.is_flipping:
            return DiceState.chances(self)
        return [(token, left) for token, left in zip(TOKENS, self.face_down, strict=True) if left]

    def _choices(self, seat: int) -> list[str]:
        if self.is_racing:
            return self._throws_and(CALL, seat)
        return [FLIP] if seat == self.flipper and not self.is_flipping else []

    def _act(self, action: str, seat: int, events: Events) -> None:
        if action == FLIP:
            self.is_flipping = True
        else:
            self._take(seat, events)

    def _chance(self, action: str, events: Events) -> None:
        number = TOKENS[action]
        self.face_down = changed(self.face_down, number - 1, self.face_down[number - 1] - 1)
        self.showing = number
        self.is_flipping = False
        self._begin_round()
        tell(events, "flipped", seat=self.flipper, number=number)

    def _take(self, seat: int, events: Events) -> None:
        """Nobody throws until the taker has flipped the next token."""
        number = self._spend_dice(seat)
        self.taken = changed(self.taken, seat, (*self.taken[seat], number))
        self.showing = None
        self.flipper = seat
        self.is_racing = False
        tell(events, "took", seat=seat, number=number)
        if not any(self.face_down):
            self._finish_by_count(self.taken, events)
