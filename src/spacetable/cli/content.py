"""`spacetable content`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import spacetable
from spacetable.cli.terminal import say, show
from spacetable.games import game_type

app = Typer(help="Boards, dice and decks as files that you can edit.", no_args_is_help=True)


@app.command()
def export(
    game: Annotated[str, Argument(help="A game's id, such as sos.")],
    output: Annotated[
        Path | None, Option(help="A new file to write, in place of printing.")
    ] = None,
) -> None:
    """Write a game's built-in pack, to start your own from."""
    text = game_type(game).default_pack()
    if output is None:
        sys.stdout.write(text)
        return
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        reason = say("unwritable", source=str(output), detail=str(error.strerror))
        raise spacetable.ContentError(reason) from None


@app.command()
def check(
    game: Annotated[str, Argument(help="A game's id, such as sos.")],
    file: Annotated[Path, Argument(help="The pack.")],
) -> None:
    """Check a pack, and name the field at fault if there is one."""
    title = spacetable.load(game, content=file).title()
    show(say("pack_is_good", source=str(file), title=title).message)
