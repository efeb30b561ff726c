"""`spacetable solve`."""

from typing import Annotated

import msgspec
from typer import Argument, Option

from spacetable.cli.parameters import Content, GameOptions, read_options
from spacetable.cli.terminal import show
from spacetable.engine.threads import use_one_blas_thread
from spacetable.games import solvable


def solve(
    game: Annotated[str, Argument(help="A game's id, such as between-us.")],
    players: Annotated[int | None, Option(help="By default, the game's fewest.")] = None,
    option: GameOptions = None,
    content: Content = None,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Work out a game's odds."""
    use_one_blas_thread()
    solved = solvable(game)(players, read_options(option), content).solve()
    show(msgspec.json.encode(solved.figures).decode() if json else solved.summary.message)
