"""One playing of a game."""

from collections.abc import Sequence
from typing import Self

from spacetable.engine.errors import IllegalAction, RecordError
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.randomness import stream
from spacetable.engine.record import Move, Record
from spacetable.engine.referee import require_legal, settle_chance
from spacetable.engine.state import Events, State
from spacetable.engine.wording import say


class Match:
    """Checks actions, settles chance and keeps the record.

    Chance is never left due: between calls, a seat may act or the game is over. The same seed
    and actions give the same game; without a seed, chance comes from the system.
    """

    def __init__(
        self,
        game: AnyGame,
        seed: int | None = None,
        *,
        names: Sequence[str] = (),
        events: Events = None,
        moves: Sequence[Move] = (),
    ) -> None:
        """Set the game up. `moves` are replayed first; a `RecordError` names one that fails."""
        self.game = game
        self.names = tuple(map(without_numpy, names))
        self.state: State = game.new_state()
        self.moves: list[Move] = []
        self._random = stream("chance", seed)
        for step, move in enumerate(moves, start=1):
            try:
                self._apply(Move._make(map(without_numpy, move)), events)
            except IllegalAction as error:
                raise RecordError(say("bad_step", step=step, detail=error.sentence)) from None
        self._settle(events)

    @classmethod
    def from_record(
        cls, game: AnyGame, record: Record, seed: int | None = None, events: Events = None
    ) -> Self:
        """The match that `record` holds, checked move by move and ready to play on."""
        match = cls(game, seed, names=record.names, events=events, moves=record.moves)
        # Dice that the record lacks would be made up, and its story would not be its own.
        if len(match.moves) > len(record.moves):
            raise RecordError(say("record_cut_short", step=len(record.moves)))
        if record.outcome not in (None, match.state.outcome):
            raise RecordError(say("wrong_outcome"))
        return match

    def play(self, action: str, seat: int | None = None, events: Events = None) -> None:
        """Do `action` for `seat`, which may be left out when only one seat can act.

        Raises `IllegalAction`, which says why, and then nothing has changed.
        """
        if seat is None and len(self.state.actors) == 1:
            seat = self.state.actors[0]
        self._apply(Move(without_numpy(seat), without_numpy(action), self._last_ms), events)
        self._settle(events)

    def play_unchecked(self, action: str, seat: int) -> None:
        """As `play`, for a caller that has just found `action` in `state.legal(seat)`."""
        self.state.apply(action, seat)
        self.moves.append(Move(seat, action, self._last_ms))
        self._settle(None)

    def record(self) -> Record:
        return Record.of(self.game, self.moves, self.state.outcome, self.names)

    @property
    def _last_ms(self) -> int:
        """A match has no clock, so its moves keep the time of the record that it goes on from."""
        return self.moves[-1].ms if self.moves else 0

    def _apply(self, move: Move, events: Events) -> None:
        require_legal(self.game, self.state, move.action, move.seat, self.names)
        self.state.apply(move.action, move.seat, events)
        self.moves.append(move)

    def _settle(self, events: Events) -> None:
        for action in settle_chance(self.state, self._random, events):
            self.moves.append(Move(None, action, self._last_ms))
