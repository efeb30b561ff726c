"""Hints, replays and reviews, for any game. What is particular to one is in its `Coach`."""

from spacetable.coaching.frames import Replay, replay_of
from spacetable.coaching.hints import Hint, hint
from spacetable.coaching.review import review
from spacetable.coaching.verdicts import Review

__all__ = ["Hint", "Replay", "Review", "hint", "replay_of", "review"]
