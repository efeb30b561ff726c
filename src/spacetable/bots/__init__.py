"""Bots that suit any game, and the way to get a game's bot by name."""

from collections.abc import Collection
from typing import Any

from spacetable.engine import Bot, Catalogue, SetupError, State, say
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import stream

USUAL_BOT = "steady"


class RandomBot(Bot[State]):
    """Picks evenly among the legal actions."""

    def choose(self, state: State, seat: int) -> str:
        return self.random.choice(state.legal(seat))


def bot(level: str, game: AnyGame, seed: int | None = None) -> Bot[Any]:
    """The bot of `game` at `level`, such as "gentle". With a seed it always plays alike."""
    require_level(level, game)
    return game.bots[level](stream(f"bot:{level}", seed))


def require_level(level: str, game: AnyGame, own: Collection[str] = ()) -> None:
    """`own` names any users' bots that may be chosen too."""
    if level not in game.bots and level not in own:
        raise SetupError(say("unknown_bot", game=game.id, level=level, choices=[*game.bots, *own]))


def usual_level(game: AnyGame | type[AnyGame]) -> str:
    """The bot that plays where none is named, and in place of a user's that has failed."""
    return USUAL_BOT if USUAL_BOT in game.bots else next(iter(game.bots))


def bot_name(level: str, game: AnyGame) -> str:
    """The game's own entry `bot.<level>`, or the usual name for that level, or else the level."""
    catalogue, key = Catalogue(__name__, *game.catalogue().packages), f"bot.{level}"
    return catalogue.say(key).message if key in catalogue.templates else level
