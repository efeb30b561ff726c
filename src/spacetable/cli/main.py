"""The commands, and the rule that bad input ends in a message and status 2."""

import io
import sys
from collections.abc import Iterable
from pkgutil import resolve_name

from typer import Typer

from spacetable import SpacetableError, __version__
from spacetable.cli.importing import importing
from spacetable.cli.terminal import say
from spacetable.table.services import StoreError

BAD_INPUT = 2
HELP_FLAGS = ["-h", "--help"]
COMMANDS = {
    "serve": "serve:serve",
    "site": "site:site",
    "games": "games:games",
    "play": "play:play",
    "replay": "replay:replay",
    "review": "review:review",
    "simulate": "simulate:simulate",
    "ladder": "ladder:ladder",
    "solve": "solve:solve",
    "keys": "keys:keys",
    "backup": "upkeep:backup",
    "restore": "upkeep:restore",
    "purge": "upkeep:purge",
    "content": "content:app",
    "deck": "deck:app",
}
"""Where each is in this package. Only the one that is run is imported, so that it starts soon."""


def command_line(names: Iterable[str] = COMMANDS) -> Typer:
    app = Typer(
        help="Space-themed tabletop games. With no command, it serves them to your browser.",
        # Without one, Typer would not expect a lone command's name.
        callback=lambda: None,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_FLAGS},
    )
    for name in names:
        command = resolve_name(f"spacetable.cli.{COMMANDS[name]}")
        if isinstance(command, Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"spacetable {__version__}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP_FLAGS):
        arguments = ["serve", *arguments]
    # A name that the terminal's encoding lacks must not end the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    with importing():
        app = command_line(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        app(arguments, prog_name="spacetable")
    except SpacetableError as error:
        print(f"spacetable: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except StoreError as error:
        print(f"spacetable: {say('database_failed', detail=str(error)).message}", file=sys.stderr)
        sys.exit(BAD_INPUT)
