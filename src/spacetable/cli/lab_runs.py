"""What `simulate` and `ladder` share: their flags, and showing what they have found."""

import secrets
import shlex
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import msgspec
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from typer import Exit, Option

from spacetable.cli.interrupts import INTERRUPTED
from spacetable.cli.terminal import show
from spacetable.engine.wording import printable
from spacetable.games import game_type
from spacetable.lab import Ladder, Plan, Study
from spacetable.lab.contents import contents
from spacetable.lab.executors import own_files
from spacetable.lab.files import require_apart, write_report
from spacetable.lab.tables import Section, heading_lines

FILE_WIDTH = 200
PADDING = 2

Seed = Annotated[int | None, Option(help="By default, a new one, which is shown.")]
MaxSteps = Annotated[int | None, Option(min=1, help="Cut games off after so many.")]
Jobs = Annotated[int, Option(min=0, help="How many processes. 0 is one for each core.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler.")]
Json = Annotated[bool, Option("--json", help="Print the figures as JSON.")]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="A page of charts.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that exist.")]


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**6) if seed is None else seed


def check_files(
    plan: Plan, packs: Iterable[Path | None], report: Path | None, csv: Path | None = None
) -> None:
    """Before a long run: a report's libraries are there, and no output would spoil an input."""
    if report:
        import_module("spacetable.lab.report")
    require_apart([*filter(None, (csv, report))], [*filter(None, packs), *own_files(plan)])


def present(
    run: Study | Ladder, *, json: bool, report: Path | None, overwrite: bool, is_seeded: bool
) -> None:
    if json:
        print(msgspec.json.encode(run).decode())
    else:
        _show(run)
    if report:
        # Its libraries are an extra.
        from spacetable.lab.report import report as page_of

        seeded = [] if is_seeded else ["--seed", str(run.seed)]
        command = shlex.join(["spacetable", *sys.argv[1:], *seeded])
        write_report(report, page_of(run, command), overwrite=overwrite)
    if run.interrupted:
        raise Exit(INTERRUPTED)


def _show(run: Study | Ladder) -> None:
    settings, remarks, sections = contents(run)
    show(game_type(run.game).title(), style="bold")
    for key, text in settings:
        show(printable(f"{key}: {text}"), style="dim")
    for remark in remarks:
        show(printable(remark), style="yellow")
    for section in sections:
        show(f"\n{printable(section.title)}", style="bold")
        _show_section(section)


def _show_section(section: Section) -> None:
    """Columns that do not fit go into further tables below."""
    width = None if sys.stdout.isatty() else FILE_WIDTH
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    headings = [line for column in section.columns for line in heading_lines(column)]
    cells = [section.text(figure) for _, figures in section.rows for figure in figures]
    room = console.width - _width(label for label, _ in section.rows)
    for number, part in enumerate(section.split(max(1, room // _width([*headings, *cells])))):
        if number:
            show()
        table = Table("", box=None, show_header=any(part.columns))
        for column in part.columns:
            table.add_column("\n".join(map(printable, heading_lines(column))), overflow="fold")
        for label, figures in part.rows:
            table.add_row(printable(label), *map(part.text, figures))
        console.print(table)


def _width(texts: Iterable[str]) -> int:
    return max(cell_len(printable(text)) for text in texts) + PADDING
