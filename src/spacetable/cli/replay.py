"""`spacetable replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

import spacetable
from spacetable.cli.terminal import say, show, tell
from spacetable.engine import Message

RecordFile = Annotated[Path, Argument(help="A record, as a table or --save wrote it.")]


def replay(file: RecordFile) -> None:
    """Check a record and tell its story."""
    events: list[Message] = []
    match = spacetable.replay(file, events=events)
    show(match.game.title(), style="bold")
    tell(match, events)
    verdict = "record_finished" if match.state.outcome else "record_unfinished"
    show(say(verdict, steps=len(match.moves)).message, style="bold")
