"""The commands, and the rule that bad input ends in a message and status 2."""

import io
import sys

import typer

from spacetable import SpacetableError, __version__
from spacetable.cli import content, deck, upkeep
from spacetable.cli.games import games
from spacetable.cli.keys import keys
from spacetable.cli.ladder import ladder
from spacetable.cli.play import play
from spacetable.cli.replay import replay
from spacetable.cli.review import review
from spacetable.cli.serve import serve
from spacetable.cli.simulate import simulate
from spacetable.cli.site import site
from spacetable.cli.solve import solve
from spacetable.cli.terminal import say
from spacetable.table.services import StoreError

BAD_INPUT = 2

app = typer.Typer(
    help="Space-themed tabletop games. With no command, it serves them to your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(site)
app.command()(games)
app.command()(play)
app.command()(replay)
app.command()(review)
app.command()(simulate)
app.command()(ladder)
app.command()(solve)
app.command()(keys)
app.command()(upkeep.backup)
app.command()(upkeep.restore)
app.command()(upkeep.purge)
app.add_typer(content.app, name="content")
app.add_typer(deck.app, name="deck")


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"spacetable {__version__}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    # A name that the terminal's encoding lacks must not end the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="spacetable")
    except SpacetableError as error:
        print(f"spacetable: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except StoreError as error:
        print(f"spacetable: {say('database_failed', detail=str(error)).message}", file=sys.stderr)
        sys.exit(BAD_INPUT)
