"""The stickers of Space Between Us."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "double": lambda story: story.own("rolled_double"),
    "gift": lambda story: story.own("gave.oops", "gave.sorry"),
    "round-again": lambda story: story.own("overshot.wrap", "overshot.stop"),
    "slip": lambda story: story.own("slipped.oops", "slipped.sorry"),
}
