"""The stickers of Mars Exploration."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "find": lambda story: story.own("found_item"),
    "ship": lambda story: story.own("found_ship"),
    "explorer": lambda story: len({tile["id"] for tile in story.own("found_tile")}) >= 10,
    "suit": lambda story: story.own("resolved_by"),
    "storm": lambda story: story.own("storm"),
    "hard": lambda story: story.has_won and story.options.difficulty == "hard",
}
