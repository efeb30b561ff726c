"""The stickers of Star Count."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "star": lambda story: story.own("turned"),
    "three-in-a-row": lambda story: story.longest_run("turned") >= 3,
    "in-order": lambda story: story.options.order != "any" and story.own("done"),
}
