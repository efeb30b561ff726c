"""The rules of Space Race.

Four of a kind sets off a scramble for the tokens, of which there is one too few. The seat that is
left without one takes a letter of SPACE. Five letters put a seat out, and the last one left wins.
"""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from spacetable.engine import Events, Options, tell
from spacetable.games.dice.rules import CALL, NUMBERS, START, Demand, DiceState, changed
from spacetable.games.dice.view import DiceView, cups_of

WORD = "SPACE"
GRAB, STRIDE = "grab", "stride"


class SpaceRaceOptions(Options, frozen=True):
    variant: Literal["classic", "silent", "dash"] = "classic"
    strides: Annotated[int, Meta(ge=0, le=50)] = 8
    """Counts in Asteroid Dash alone. With none, the running is real."""

    @property
    def uses_another_room(self) -> bool:
        return self.variant == "dash" and self.strides == 0


class SpaceRaceView(DiceView, frozen=True):
    word: str
    letters: tuple[int, ...]
    tokens: int | None
    """How many lie in the middle. None when they are in another room."""
    holders: tuple[int, ...]
    caller: int | None
    strides_left: tuple[int, ...]
    loser: int | None
    """Who took a letter in the last round."""


class SpaceRaceState(DiceState):
    def __init__(self, players: int, options: SpaceRaceOptions) -> None:
        super().__init__(players)
        self.options = options
        self.letters = (0,) * players
        self.caller: int | None = None
        self.holders: tuple[int, ...] = ()
        self.strides_left = (0,) * players
        self.loser: int | None = None

    def view(self, seat: int | None) -> SpaceRaceView:
        return SpaceRaceView(
            cups=cups_of(self),
            round=self.rounds_begun,
            is_racing=self.is_racing,
            word=WORD,
            letters=self.letters,
            tokens=self.tokens,
            holders=self.holders,
            caller=self.caller,
            strides_left=self.strides_left,
            loser=self.loser,
        )

    @property
    def survivors(self) -> list[int]:
        return [seat for seat in self.seats if self.letters[seat] < len(WORD)]

    @property
    def tokens(self) -> int:
        """There is one token fewer than seats still in the game."""
        return len(self.survivors) - 1 - len(self.holders)

    @property
    def scores(self) -> list[int]:
        return [-letters for letters in self.letters]

    def wanted(self, seat: int) -> Collection[int]:
        return NUMBERS

    def rests_on_dice(self, action: str) -> bool:
        return self.caller is None and not self.holders

    def is_moot(self, seat: int, action: str) -> bool:
        return (action == CALL and self.caller is not None) or super().is_moot(seat, action)

    def demand(self, seat: int, action: str) -> Demand:
        if action == STRIDE:
            return "snatch" if self.strides_left[seat] == self.options.strides else "stride"
        if action == GRAB and self.options.variant == "dash":
            return "run" if self.options.uses_another_room else "stride"
        if action == GRAB and self.caller is not None:
            return "snatch"
        if action == GRAB and not self.four_of(seat):
            return "notice"
        return super().demand(seat, action)

    def _choices(self, seat: int) -> list[str]:
        if self.letters[seat] == len(WORD) or seat in self.holders:
            return []
        if not self.is_racing:
            return [START]
        if self.options.variant == "silent":
            # The first grab needs four of a kind. After it anyone may grab, or go on throwing.
            return [*self._throws(seat), GRAB] if self.holders else self._throws_and(GRAB, seat)
        if self.caller is None:
            return self._throws_and(CALL, seat)
        return [STRIDE] if self.strides_left[seat] else [GRAB]

    def _act(self, action: str, seat: int, events: Events) -> None:
        if action == CALL:
            self._call(seat, events)
        elif action == STRIDE:
            self.strides_left = changed(self.strides_left, seat, self.strides_left[seat] - 1)
        else:
            self._grab(seat, events)

    def _begin_round(self) -> None:
        super()._begin_round()
        self.loser = None

    def _call(self, seat: int, events: Events) -> None:
        """Throwing stops, and the caller is no safer than anyone else."""
        self.caller = seat
        if self.options.variant == "dash":
            # Ruling: strides stand in for running to another room.
            self.strides_left = (self.options.strides,) * len(self.seats)
        tell(events, "called", seat=seat)

    def _grab(self, seat: int, events: Events) -> None:
        self.holders += (seat,)
        tell(events, "grabbed", seat=seat, left=self.tokens)
        if self.tokens == 0:
            self._give_letter(events)

    def _give_letter(self, events: Events) -> None:
        (loser,) = (seat for seat in self.survivors if seat not in self.holders)
        self.caller, self.holders = None, ()
        self.strides_left = (0,) * len(self.seats)
        self.is_racing = False
        self.loser = loser
        count = self.letters[loser] + 1
        tell(events, "letter", seat=loser, letter=WORD[count - 1], count=count)
        self.letters = changed(self.letters, loser, count)
        if loser not in self.survivors:
            tell(events, "out", seat=loser)
        if len(self.survivors) == 1:
            self._finish(tuple(self.survivors), "last_left", events)
