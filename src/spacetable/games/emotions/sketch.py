"""The position as text: a lane for each ship, then the card."""

from collections.abc import Sequence
from functools import partial

from spacetable.engine import Catalogue
from spacetable.games.emotions.view import EmotionsView


def sketch(view: EmotionsView, team_size: int, names: Sequence[str], catalogue: Catalogue) -> str:
    word = partial(catalogue.text, names)
    route = view.route
    signs = {
        **dict.fromkeys(route.green, ">"),
        **dict.fromkeys(route.stops, "|"),
        **{hole.square: "o" for hole in route.black_holes},
        route.earth: "E",
    }
    lines = []
    for seat, ship in enumerate(view.ships):
        lane = ("@" if at == ship else signs.get(at, ".") for at in range(route.earth + 1))
        lines.append(word("sketch.lane", lane=" ".join(lane), seat=seat))
    lines.append(word("sketch.key"))
    if team_size > 1:
        lines.append(word("sketch.team", child=view.member + 1, children=team_size))
    if view.card and view.card.clue:
        lines.append(word("sketch.clue", clue=view.card.clue.text, menu=view.card.clue.menu))
    elif view.card and not view.card.back:
        lines.append(word("sketch.question", situation=view.card.situation))
    return "\n".join(lines)
