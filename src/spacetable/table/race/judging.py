"""Whether an action in a race counts, judged by what its sender had seen."""

from spacetable.engine import IllegalAction, Sentence
from spacetable.engine.race import AnyRaceGame, RaceGame, RaceState, Tempo
from spacetable.engine.referee import require_legal
from spacetable.table.refusals import Conflict, say
from spacetable.table.required_seqs import RequiredSeqs
from spacetable.table.snapshot import Snapshot

FOLLOW_THROUGH_MS = 600
"""A hand that is on its way cannot stop the moment that its token goes."""


class Overtaken(Conflict):
    """The race moved on first. It costs nothing."""

    def __init__(self, by_seq: int | None = None) -> None:
        super().__init__(say("overtaken"))
        self.by_seq = by_seq


class FalseStart(Conflict):
    """A claim that its sender had no right to."""

    def __init__(self, why: Sentence) -> None:
        super().__init__(say("false_start", why=why))


def judge(
    now: Snapshot, required_seqs: RequiredSeqs, seat: int, action: str, seen: int, made_ms: int
) -> None:
    """Raise unless the action may be done. What rivals have thrown meanwhile makes no odds.

    `made_ms` is the table's time, less the sender's lag credit.
    """
    game, _ = race_of(now)
    if seen > now.seq:
        raise Conflict(say("stale", seen=seen, seq=now.seq))
    if game.tempo(action) is Tempo.THROW:
        _judge_throw(now, required_seqs, seat, action, seen)
    else:
        _judge_other(now, required_seqs, seat, action, seen, made_ms)


def race_of(now: Snapshot) -> tuple[AnyRaceGame, RaceState]:
    assert isinstance(now.game, RaceGame)
    assert isinstance(now.state, RaceState)
    return now.game, now.state


def _judge_throw(
    now: Snapshot, required_seqs: RequiredSeqs, seat: int, action: str, seen: int
) -> None:
    if seen < required_seqs.round_seq:
        raise Overtaken
    if seen < required_seqs.threw_seq[seat]:
        raise Conflict(say("stale", seen=seen, seq=now.seq))
    if seen < now.seq and action not in now.state.legal(seat):
        raise Overtaken
    require_legal(now.game, now.state, action, seat, now.names)


def _judge_other(
    now: Snapshot, required_seqs: RequiredSeqs, seat: int, action: str, seen: int, made_ms: int
) -> None:
    game, state = race_of(now)
    span = required_seqs.spans.get((seat, action))
    if span is not None and seen >= span.opened_seq:
        if span.closed_seq is None:
            return
        if seen < span.closed_seq or made_ms - span.closed_ms < FOLLOW_THROUGH_MS:
            raise Overtaken(span.closed_seq)
    is_penalised = game.tempo(action).is_claim and state.round is not None
    if seen < required_seqs.round_seq or (is_penalised and state.is_moot(seat, action)):
        raise Overtaken
    try:
        require_legal(game, state, action, seat, now.names)
    except IllegalAction as error:
        if is_penalised:
            raise FalseStart(error.sentence) from None
        raise
    # It is legal now, but its sender could not have known that.
    raise FalseStart(say("too_soon")) if is_penalised else Overtaken
