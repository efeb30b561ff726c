"""What all games share. Nothing here names a game."""

from spacetable.engine.bot import Bot
from spacetable.engine.coach import Coach
from spacetable.engine.content import Pack, PackFault
from spacetable.engine.errors import (
    ContentError,
    IllegalAction,
    RecordError,
    SetupError,
    SpacetableError,
)
from spacetable.engine.game import Box, Game
from spacetable.engine.match import Match
from spacetable.engine.offers import Offer
from spacetable.engine.options import Options
from spacetable.engine.record import Move, Record
from spacetable.engine.state import Chance, Events, Outcome, State, tell
from spacetable.engine.wording import Catalogue, Message, Sentence, say

__all__ = [
    "Bot",
    "Box",
    "Catalogue",
    "Chance",
    "Coach",
    "ContentError",
    "Events",
    "Game",
    "IllegalAction",
    "Match",
    "Message",
    "Move",
    "Offer",
    "Options",
    "Outcome",
    "Pack",
    "PackFault",
    "Record",
    "RecordError",
    "Sentence",
    "SetupError",
    "SpacetableError",
    "State",
    "say",
    "tell",
]
