"""The stickers of Mission: Emotions! They are for the flight, and never for an answer."""

from spacetable.engine.stickers import Stickers

STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "landed": lambda story: story.own("landed"),
    "boost": lambda story: story.own("boosted"),
    "black-hole": lambda story: story.own("swallowed"),
}
