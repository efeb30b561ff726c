"""`--bot NAME=MODULE:CALLABLE`, the only way to make a table or `play` run a user's code."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Option

from spacetable.cli.terminal import say, show
from spacetable.engine import SetupError
from spacetable.engine.names import name_key
from spacetable.games import game_type

if TYPE_CHECKING:
    from spacetable.server.own_bots import ProcessBot

PERSON = "human"
MOVE_SECONDS = 10
LOAD_SECONDS = 60
LONGEST_MOVE_SECONDS = 3600
LONGEST_NAME = 30
_LADDER_PREFIX = "level-"
_FLAG = re.compile(r"(?P<name>[^=]*)=\s*(?P<source>[^:=]+:[^:=]+)")
_NAME = re.compile(rf"\w[\w .+-]{{0,{LONGEST_NAME - 1}}}")

OwnBots = Annotated[
    list[str] | None,
    Option("--bot", metavar="NAME=MODULE:CALLABLE", help="A bot of your own. May be repeated."),
]
BotSeconds = Annotated[
    float, Option("--bot-seconds", metavar="N", help="How long such a bot may take over a move.")
]


@contextmanager
def loaded(
    flags: list[str] | None, move_seconds: float, games: Iterable[str]
) -> Iterator[dict[str, ProcessBot]]:
    """The bots by name, each ready in a process. No name may be a level of one of `games`."""
    if not 0 < move_seconds <= LONGEST_MOVE_SECONDS:
        raise SetupError(say("bad_bot_seconds", most=LONGEST_MOVE_SECONDS))
    if not flags:
        yield {}
        return
    sources = read_flags(flags, games)
    # Imported here, so that a command with no such bot starts without the process libraries.
    from spacetable.server.bot_process import TimeLimits
    from spacetable.server.own_bots import ProcessBot

    limits = TimeLimits(move_seconds, max(move_seconds, LOAD_SECONDS))
    show(say("loading_bots", bots=list(sources)).message, style="dim")
    with ExitStack() as stack:
        bots = {
            name: stack.enter_context(closing(ProcessBot(name, source, limits)))
            for name, source in sources.items()
        }
        for bot in bots.values():
            bot.wait_until_loaded()
        yield bots


def read_flags(flags: list[str], games: Iterable[str]) -> dict[str, str]:
    """Each bot's `MODULE:CALLABLE`, by its name."""
    built_in = {PERSON, *(name_key(level) for game in games for level in game_type(game).bots)}
    sources: dict[str, str] = {}
    for flag in flags:
        if not (parts := _FLAG.fullmatch(flag.strip())):
            raise SetupError(say("bad_bot_form", text=flag))
        name = parts["name"].strip()
        if not _NAME.fullmatch(name):
            raise SetupError(say("bad_bot_name", name=name, longest=LONGEST_NAME))
        # The client takes any name with the ladder's prefix for a level that a child can reach.
        if name_key(name) in built_in or name_key(name).startswith(_LADDER_PREFIX):
            raise SetupError(say("bot_name_built_in", name=name))
        if name_key(name) in map(name_key, sources):
            raise SetupError(say("bot_named_twice", name=name))
        sources[name] = parts["source"]
    return sources
