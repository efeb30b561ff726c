"""The commits of a race that a request must have seen. They follow from the log alone."""

from typing import NamedTuple

from spacetable.engine.race import AnyRaceGame, RaceState, Tempo
from spacetable.table.log import Entry, Moved


class LegalSpan(NamedTuple):
    """The latest span of commits in which a seat could do an action other than a throw."""

    opened_seq: int
    closed_seq: int | None = None
    closed_ms: int = 0


class RequiredSeqs:
    def __init__(self, game: AnyRaceGame) -> None:
        self._game = game
        self._round: int | None = None
        self.round_seq = 0
        """When the latest round began."""
        self.threw_seq = [0] * game.players
        """When each seat's latest throw landed."""
        self.spans: dict[tuple[int, str], LegalSpan] = {}

    def note(self, seq: int, entry: Entry, state: RaceState) -> None:
        """Take in a commit, and the state that it led to."""
        if state.round not in (None, self._round):
            self._round, self.round_seq = state.round, seq
        mover, opens_at = None, seq
        if isinstance(entry.change, Moved) and (mover := entry.change.moves[0][0]) is not None:
            action = entry.change.moves[0][1]
            tempo = self._game.tempo(action)
            if tempo is Tempo.THROW:
                self.threw_seq[mover] = seq
            elif tempo is Tempo.INSTANT:
                # Strides need not wait for answers, so neither need the grab that they lead to.
                opens_at = self.spans[mover, action].opened_seq
        held = {
            (seat, action)
            for seat in range(self._game.players)
            for action in state.legal(seat)
            if self._game.tempo(action) is not Tempo.THROW
        }
        were_held = {key for key, span in self.spans.items() if span.closed_seq is None}
        for key in held - were_held:
            self.spans[key] = LegalSpan(opens_at if key[0] == mover else seq)
        for key in were_held - held:
            self.spans[key] = LegalSpan(self.spans[key].opened_seq, seq, entry.ms)
