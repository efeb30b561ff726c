"""The stickers of S.O.S. in Space."""

from spacetable.engine.stickers import SeatStory, Stickers
from spacetable.games.sos.pieces import ALIENS, CARDS_TO_WIN

SCORES = ("scored", "scored_for_free")


def _was_two_behind(story: SeatStory) -> bool:
    own = 0
    for score in (event.params for event in story.events if event.key in SCORES):
        if score["seat"] == story.seat:
            own += 1
        elif score["score"] in range(own + 2, CARDS_TO_WIN):
            return True
    return False


STICKERS: Stickers = {
    "played": lambda story: story.outcome,
    "won": lambda story: story.has_won,
    "star": lambda story: story.own(*SCORES),
    "free": lambda story: story.own("scored_for_free"),
    "two-in-a-turn": lambda story: story.longest_run(*SCORES, broken_by="turn") >= 2,
    "comets": lambda story: len(story.own("moved_comet")) >= 3,
    "black-hole": lambda story: len(story.own("moved_hole")) >= 3,
    "everyone": lambda story: {step["alien"] for step in story.own("stepped")} == set(ALIENS),
    "comeback": lambda story: story.has_won and _was_two_behind(story),
}
