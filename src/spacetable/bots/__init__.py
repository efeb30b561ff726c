"""Bots that suit any game, and the way to get a game's bot by name."""

from collections.abc import Collection, Mapping
from typing import Any

from spacetable.bots.ladder import LEVELS
from spacetable.bots.search import SearchBot
from spacetable.engine import Bot, Catalogue, SetupError, State, say
from spacetable.engine.game import AnyGame
from spacetable.engine.game_secrets import seems_to_have_secrets
from spacetable.engine.race import RaceBot, RaceGame
from spacetable.engine.randomness import stream

USUAL_BOT = "steady"
FIRST_RIVALS = (LEVELS[0], "gentle", "search")
REACTION_MS = (700, 1500)


class RandomBot(Bot[State]):
    """Picks evenly among the legal actions."""

    def choose(self, state: State, seat: int) -> str:
        return self.random.choice(state.legal(seat))


class RandomRacer(RandomBot, RaceBot[State]):
    def reaction_ms(self, state: State, seat: int, action: str) -> int:
        return self.random.randint(*REACTION_MS)


class SearchRacer(SearchBot, RandomRacer):
    """A race does not wait for it, so it tries fewer steps."""

    effort = 3000


GENERAL_BOTS: Mapping[str, type[Bot[Any]]] = {"random": RandomBot, "search": SearchBot}
_GENERAL_RACERS: Mapping[str, type[Bot[Any]]] = {"random": RandomRacer, "search": SearchRacer}


def add_general_bots(kind: type[AnyGame]) -> None:
    """They come after the game's own, which keep their names. `search` would read any secret."""
    general = _GENERAL_RACERS if issubclass(kind, RaceGame) else GENERAL_BOTS
    bots = {**kind.bots, **{name: one for name, one in general.items() if name not in kind.bots}}
    if bots["search"] is general["search"] and seems_to_have_secrets(kind):
        del bots["search"]
    kind.bots = bots


def fair_level(level: str, game: AnyGame, *, has_secret: bool) -> str:
    """The bot that moves for `level`. A game can turn out to have a secret that no trial met."""
    would_cheat = has_secret and level in game.bots and issubclass(game.bots[level], SearchBot)
    return "random" if would_cheat else level


def bot(level: str, game: AnyGame, seed: int | None = None) -> Bot[Any]:
    """The bot of `game` at `level`, such as "gentle". With a seed it always plays alike."""
    require_level(level, game)
    return game.bots[level](stream(f"bot:{level}", seed))


def require_level(level: str, game: AnyGame, own: Collection[str] = ()) -> None:
    """`own` names any users' bots that may be chosen too."""
    if not game.bots:
        # It has been made from its class, and not through the registry.
        add_general_bots(type(game))
    if level not in game.bots and level not in own:
        raise SetupError(say("unknown_bot", game=game.id, level=level, choices=[*game.bots, *own]))


def usual_level(game: AnyGame | type[AnyGame]) -> str:
    """The bot that plays where none is named, and in place of a user's that has failed."""
    return USUAL_BOT if USUAL_BOT in game.bots else next(iter(game.bots))


def first_rival(levels: Collection[str]) -> str:
    """The one among a game's bots that a newcomer meets."""
    return next(level for level in (*FIRST_RIVALS, *levels) if level in levels)


def bot_name(level: str, game: AnyGame | type[AnyGame]) -> str:
    """The game's own entry `bot.<level>`, or the usual name for that level, or else the level."""
    return Catalogue(__name__, *game.catalogue().packages).text_or(f"bot.{level}", level)
