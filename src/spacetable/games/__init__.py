"""The registry of games. A game's package is imported when it is first asked for."""

from collections.abc import Mapping
from pkgutil import resolve_name

from msgspec.structs import replace

from spacetable.engine import Events, Match, Record, RecordError, SetupError, SpacetableError, say
from spacetable.engine.content import PackSource
from spacetable.engine.documents import FilePath
from spacetable.engine.game import AnyGame
from spacetable.engine.names import clean_name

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


def game_ids() -> list[str]:
    return list(GAMES)


def game_type(game: str) -> type[AnyGame]:
    if game not in GAMES:
        raise SetupError(say("unknown_game", game=game, choices=game_ids()))
    found: type[AnyGame] = resolve_name(GAMES[game])
    return found


def solvable(game: str) -> type[AnyGame]:
    """As `game_type`, for a game that has a solver."""
    if game_type(game).figures_type is None:
        choices = [other for other in GAMES if game_type(other).figures_type]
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
