"""The stickers of Rocket Roll."""

from spacetable.engine.stickers import Stickers
from spacetable.games.dice.rules import NUMBERS

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "token": lambda story: story.own("took"),
    "sixes": lambda story: any(token["number"] == 6 for token in story.own("took")),
    "every-number": lambda story: {token["number"] for token in story.own("took")} == set(NUMBERS),
}
