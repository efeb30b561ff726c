"""`spacetable content`."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import spacetable
from spacetable.cli.parameters import GameId
from spacetable.cli.terminal import say, show
from spacetable.engine.pack_schema import pack_schema
from spacetable.games import game_type

app = Typer(help="Boards, dice and decks as files that you can edit.", no_args_is_help=True)


Output = Annotated[Path | None, Option(help="A new file to write, in place of printing.")]


@app.command()
def export(game: GameId, output: Output = None) -> None:
    """Write a game's built-in pack, to start your own from."""
    _write(game_type(game).default_pack(), output)


@app.command()
def schema(game: GameId, output: Output = None) -> None:
    """Write a JSON Schema, with which an editor checks a pack as you type."""
    _write(json.dumps(pack_schema(game_type(game)), indent=2) + "\n", output)


@app.command()
def check(
    game: GameId,
    file: Annotated[Path, Argument(help="The pack.")],
) -> None:
    """Check a pack, and name the field at fault if there is one."""
    title = spacetable.load(game, content=file).title()
    show(say("pack_is_good", source=str(file), title=title).message)


def _write(text: str, output: Path | None) -> None:
    if output is None:
        sys.stdout.write(text)
        return
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        reason = say("unwritable", source=str(output), detail=str(error.strerror))
        raise spacetable.ContentError(reason) from None
