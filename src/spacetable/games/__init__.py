"""The registry of games. A game's package is imported when it is first asked for."""

import logging
from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name

from msgspec.structs import replace

from spacetable.bots import add_general_bots
from spacetable.engine import (
    Events,
    Match,
    Record,
    RecordError,
    Sentence,
    SetupError,
    SpacetableError,
    say,
)
from spacetable.engine.content import PackSource
from spacetable.engine.documents import FilePath
from spacetable.engine.game import AnyGame
from spacetable.engine.names import clean_name
from spacetable.games import plugins

GAMES = {
    "sos": "spacetable.games.sos.game:SosGame",
    "space-race": "spacetable.games.space_race.game:SpaceRaceGame",
    "star-count": "spacetable.games.star_count.game:StarCountGame",
    "rocket-roll": "spacetable.games.rocket_roll.game:RocketRollGame",
    "flip-out": "spacetable.games.flip_out.game:FlipOutGame",
    "mars": "spacetable.games.mars.game:MarsGame",
    "emotions": "spacetable.games.emotions.game:EmotionsGame",
    "between-us": "spacetable.games.between_us.game:BetweenUsGame",
}

logger = logging.getLogger(__name__)


class MissingGame(SetupError):
    """No game has this id, or the one that has it fails to load."""


def game_ids() -> list[str]:
    """Spacetable's own games, and then those that are installed and work.

    This imports every installed game. One that fails is logged, once.
    """
    for fault in plugin_faults():
        _warn_once(fault.message)
    added = (game for game in plugins.installed() if game not in GAMES)
    return [*GAMES, *(game for game in added if isinstance(plugins.load_plugin(game), type))]


def is_plugin(game: str) -> bool:
    """Whether an installed package has this id, even if its game fails to load."""
    return game not in GAMES and game in plugins.installed()


def plugin_faults() -> list[Sentence]:
    """Why each installed game that cannot be played cannot."""
    loaded = (
        plugins.fault(claims[0], say("plugin_clash"))
        if game in GAMES
        else plugins.load_plugin(game)
        for game, claims in plugins.installed().items()
        if GAMES.get(game) != claims[0].target
    )
    return [one for one in loaded if isinstance(one, Sentence)]


def game_type(game: str) -> type[AnyGame]:
    """It imports this game alone, and looks for installed ones only if `GAMES` lacks it."""
    found: type[AnyGame] | Sentence
    if game in GAMES:
        found = resolve_name(GAMES[game])
    elif is_plugin(game):
        found = plugins.load_plugin(game)
    else:
        found = say("unknown_game", game=game, choices=game_ids())
    if isinstance(found, Sentence):
        raise MissingGame(found)
    if not found.has_screen:
        add_general_bots(found)
    return found


@cache
def _warn_once(text: str) -> None:
    logger.warning(text)


def solvable(game: str) -> type[AnyGame]:
    """As `game_type`, for a game that has a solver."""
    if game_type(game).figures_type is None:
        choices = [other for other in game_ids() if game_type(other).figures_type]
        raise SetupError(say("unsolvable", game=game, choices=choices))
    return game_type(game)


def load(
    game: str, players: int | None = None, content: PackSource | None = None, **options: object
) -> AnyGame:
    """Set `game` up for `players` (its fewest by default), with a pack's path or fields.

    An unknown game, option or value raises `SetupError`, which lists the choices. A faulty pack
    raises `ContentError`.
    """
    return game_type(game)(players, options, content)


def restore(
    game: str,
    rules_version: int,
    players: int,
    options: Mapping[str, object],
    content: PackSource,
) -> AnyGame:
    """The game that a record or a stored table was played with."""
    kind = game_type(game)
    if rules_version != kind.rules_version:
        reason = say("unknown_rules", game=game, version=rules_version, known=kind.rules_version)
        raise RecordError(reason)
    return kind(players, options, content)


def replay(record: Record | FilePath, seed: int | None = None, events: Events = None) -> Match:
    """Check a record, or the one at a path, and return its match. Raises `RecordError`.

    `seed` decides chance if the match is played on.
    """
    if not isinstance(record, Record):
        record = Record.read(record)
    try:
        game = restore(
            record.game, record.rules_version, record.players, record.options, record.content
        )
        names = tuple(clean_name(name) for name in record.names)
    except SpacetableError as error:
        raise RecordError(error.sentence) from None
    if len(names) not in (0, game.players):
        raise RecordError(say("wrong_names", names=len(names), players=game.players))
    return Match.from_record(game, replace(record, names=names), seed, events)
