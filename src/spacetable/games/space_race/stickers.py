"""The stickers of Space Race."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "call": lambda story: story.own("called"),
    "grabs": lambda story: len(story.own("grabbed")) >= 3,
    "spotless": lambda story: story.has_won and not story.own("letter"),
    "silent": lambda story: story.options.variant == "silent" and story.own("grabbed"),
}
