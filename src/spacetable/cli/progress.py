"""How far a long run has got. It goes to standard error, so that the results can be piped."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from spacetable.cli.terminal import say

SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress(total: int) -> Iterator[Callable[[object], None]]:
    """Gives a function to call for each game: a bar in a terminal, or else a line at times."""
    if sys.stderr.isatty():
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(say("playing").message, total=total)
            yield lambda _: bar.advance(task)
        return
    done, told = 0, monotonic()

    def count(_: object) -> None:
        nonlocal done, told
        done += 1
        if monotonic() - told >= SECONDS_BETWEEN_LINES:
            told = monotonic()
            print(say("played", done=f"{done:,}", total=f"{total:,}").message, file=sys.stderr)

    yield count
