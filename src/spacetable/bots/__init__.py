"""Bots that suit any game, and the way to get a game's bot by name."""

from typing import Any

from spacetable.engine import Bot, Catalogue, SetupError, State, say
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import stream


class RandomBot(Bot[State]):
    """Picks evenly among the legal actions."""

    def choose(self, state: State, seat: int) -> str:
        return self.random.choice(state.legal(seat))


def bot(level: str, game: AnyGame, seed: int | None = None) -> Bot[Any]:
    """The bot of `game` at `level`, such as "gentle". With a seed it always plays alike."""
    require_level(level, game)
    return game.bots[level](stream(f"bot:{level}", seed))


def require_level(level: str, game: AnyGame) -> None:
    if level not in game.bots:
        raise SetupError(say("unknown_bot", game=game.id, level=level, choices=list(game.bots)))


def bot_name(level: str, game: AnyGame) -> str:
    """The game's own entry `bot.<level>`, or the usual name for that level, or else the level."""
    catalogue, key = Catalogue(__name__, *game.catalogue().packages), f"bot.{level}"
    return catalogue.say(key).message if key in catalogue.templates else level
