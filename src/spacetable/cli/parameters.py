"""The arguments and options that several commands take to set a game up."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spacetable import SetupError
from spacetable.cli.terminal import say

GameId = Annotated[str, Argument(help="A game's id, such as sos.")]
GameOptions = Annotated[
    list[str] | None, Option("--option", "-o", metavar="KEY=VALUE", help="A game option.")
]
Content = Annotated[Path | None, Option(help="A pack of your own.")]


def read_options(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(say("bad_option_form", text=pair))
        options[key.strip()] = value.strip()
    return options


def read_bots(text: str | None) -> list[str] | None:
    return None if text is None else [name.strip() for name in text.split(",")]
