"""`spacetable review`."""

from collections.abc import Iterator
from typing import Annotated

import msgspec
from typer import Option

import spacetable
from spacetable.cli.replay import RecordFile
from spacetable.cli.terminal import CATALOGUE, say, show
from spacetable.coaching.verdicts import Moment
from spacetable.engine import Message


def review(
    file: RecordFile,
    as_json: Annotated[bool, Option("--json", help="Print all the figures as JSON.")] = False,
) -> None:
    """Say where a game turned, and whether by luck or by choice."""
    record = spacetable.Record.read(file)
    found = spacetable.review(record)
    if as_json:
        print(msgspec.json.encode(found).decode())
        return
    names = [name.strip() for name in record.names]
    show(found.method.message)
    for heading, moments in (("turning_points", found.turning_points), ("lessons", found.lessons)):
        if moments:
            show(f"\n{say(heading).message}", style="bold")
        for moment in moments:
            show("\n  ".join(_lines(moment, names)))
    for seat, throws in enumerate(found.throws):
        figures = {"seat": seat, "taken": throws.taken, "best": f"{throws.best_mean:.1f}"}
        show(CATALOGUE.word(Message("throws", figures), names).message)


def _lines(moment: Moment, names: list[str]) -> Iterator[str]:
    figures = {"before": round(100 * moment.before), "after": round(100 * moment.after)}
    key = "slip" if moment.before == moment.after else "moment"
    params = {"step": moment.start + 1, "cause": moment.cause, "seat": moment.seat, **figures}
    yield CATALOGUE.word(Message(key, params), names).message
    yield from (event.message for event in moment.events if event.key != "turn")
    if better := moment.better:
        yield say("better", move=better.hint.offer.label, why=better.hint.message).message
        yield from (say("and_then", move=offer.label).message for offer in better.later)
