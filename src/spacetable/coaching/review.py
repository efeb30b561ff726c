"""Where a game turned, and why."""

from spacetable.coaching.frames import checked
from spacetable.coaching.hints import coach_of
from spacetable.coaching.race_review import RaceReview
from spacetable.coaching.turn_review import TurnReview
from spacetable.coaching.verdicts import Review
from spacetable.engine import Record
from spacetable.engine.documents import FilePath
from spacetable.engine.race import RaceCoach, RaceGame


def review(record: Record | FilePath) -> Review:
    """The review of a record, or of the one at a path. It always comes out the same.

    Raises `RecordError`, or `SetupError` for a game in which no choice affects the outcome.
    """
    match = checked(record if isinstance(record, Record) else Record.read(record))
    coach = coach_of(match.game)
    if isinstance(match.game, RaceGame) and isinstance(coach, RaceCoach):
        return RaceReview(match, match.game, coach).review()
    return TurnReview(match, coach).review()
