"""Whether a class has all that it takes to be listed and set up as a game."""

import msgspec

from spacetable.engine.bot import Bot
from spacetable.engine.errors import SetupError
from spacetable.engine.game import AnyGame, Box, Game
from spacetable.engine.option_fields import option_fields
from spacetable.engine.wording import say


def require_complete(kind: object) -> type[AnyGame]:
    """Raises `SetupError`, or whatever the game's own code or files make it raise."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise SetupError(say("not_a_game", found=repr(kind)))
    for name, is_there, what in (
        ("id", isinstance(getattr(kind, "id", None), str), "str"),
        ("box", isinstance(getattr(kind, "box", None), Box), "Box"),
        ("view_type", _is_subclass(getattr(kind, "view_type", None), msgspec.Struct), "Struct"),
    ):
        if not is_there:
            raise SetupError(say("game_lacks", name=name, kind=what))
    if not 1 <= kind.box.min_players <= kind.box.max_players:
        raise SetupError(say("bad_box"))
    if not all(isinstance(name, str) and _is_subclass(bot, Bot) for name, bot in kind.bots.items()):
        raise SetupError(say("bad_bots"))
    _require_words(kind)
    # The shelf is one answer for all games, so nothing in it may fail later.
    msgspec.json.encode([kind.box, kind.title(), len(kind.puzzles()), option_fields(kind)])
    kind().new_state()
    return kind


def _require_words(kind: type[AnyGame]) -> None:
    if not kind.package():
        raise SetupError(say("game_in_no_package"))
    catalogue = kind.catalogue()
    if "title" not in catalogue.templates:
        raise SetupError(say("no_title"))
    for key in catalogue.templates:
        catalogue.template(key)
    for key in ("credit", "rules", *(f"bot.{level}" for level in (*kind.bots, "random", "search"))):
        catalogue.text_or(key, "")


def _is_subclass(kind: object, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)
