"""The set-ups that the adapters are tried on: a few by default, and all with `--thorough`."""

import itertools
import tomllib

import pytest
from msgspec import inspect

import spacetable
from spacetable.games import game_type
from tests.support import mars

RACES = ["space-race", "star-count", "rocket-roll", "flip-out"]
FOR_SEVERAL = ["sos", *RACES, "between-us"]
GAMES = [*FOR_SEVERAL, "mars"]

SMALL_BOARD = {
    "board": {
        "edge_spaces": 8,
        "middle_spaces": 0,
        "red_lines": [],
        "yellow_lines": [f"{space}-{space % 8 + 1}" for space in range(1, 9)],
    },
    "die": {"faces": ["3", "hole3", "comet3"]},
}


def large_board():
    lines = [f"{low}-{low + gap}" for gap in (1, 2, 3, 4) for low in range(1, 25 - gap)][:72]
    board = {"red_lines": lines[:8], "yellow_lines": lines[8:]}
    return {**SMALL_BOARD, "board": {"edge_spaces": 16, "middle_spaces": 8, **board}}


def wild_mars():
    """A long, thin map that is often shuffled, the heaviest items, and six effects on a card."""
    built_in = tomllib.loads(spacetable.load("mars").default_pack())
    tiles = [{"id": f"t{n}", "name": "Tile", "shape": "straight", "ship": not n} for n in range(40)]
    items = [{**item, "weight": 20 if item["weight"] > 3 else 0} for item in built_in["items"]]
    effects = [
        "move two free, gain air 9, draw an item, draw an item, discard ability jets, retreat",
        "fill every side, gain air 9, place a tile and move, rearrange tiles, move one, free turn",
        "gain air 9, place a tile and move, place a tile and move, discard an item",
        "lose air 2, lose air 2, skip move",
    ]
    events = [mars.card(f"card-{number}", text) for number, text in enumerate(effects)]
    return {**built_in, "tiles": tiles, "items": items, "events": events}


OWN_PACKS = {
    "small-board": ("sos", SMALL_BOARD),
    "large-board": ("sos", large_board()),
    "short-track": ("between-us", {"tracks": [{"trunk": "o", "left": "s", "right": "o"}]}),
    "long-track": ("between-us", {"tracks": [{"trunk": "s", "left": "so" * 29, "right": "o"}]}),
    "wild-mars": ("mars", wild_mars()),
}


def set_ups(games):
    """A game's id and keywords: each game as it comes, and then every variation as thorough."""
    return [
        *(pytest.param(game, {}, id=game) for game in games),
        *(
            pytest.param(game, keywords, id=name, marks=pytest.mark.thorough)
            for name, game, keywords in _variations()
            if game in games
        ),
    ]


def _variations():
    for name, (game, pack) in OWN_PACKS.items():
        yield name, game, {"content": pack}
    for game in GAMES:
        kind = game_type(game)
        choices = {"players": range(kind.box.min_players, kind.box.max_players + 1)}
        for field in inspect.type_info(kind.options_type).fields:
            is_number = isinstance(field.type, inspect.IntType)
            choices[field.name] = (field.type.ge, field.type.le) if is_number else field.type.values
        for values in itertools.product(*choices.values()):
            name = "-".join(map(str, (game, *values)))
            yield name, game, dict(zip(choices, values, strict=True))


def player(game, seed=0):
    """A bot that gets somewhere. Random throws almost never end a race."""
    return spacetable.bot("gentle" if game.id in RACES else "random", game, seed)


def unmasked(env, mask):
    return {env.encoding.actions[number] for number in mask.nonzero()[0]}
