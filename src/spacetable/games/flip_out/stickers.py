"""The stickers of Flip Out."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "token": lambda story: story.own("took"),
    "three-in-a-row": lambda story: story.longest_run("took") >= 3,
    "ten": lambda story: len(story.own("took")) >= 10,
}
