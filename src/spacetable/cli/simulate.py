"""`spacetable simulate`."""

import secrets
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from rich.console import Console
from rich.table import Table
from typer import Argument, Exit, Option

from spacetable import SetupError
from spacetable.cli.play import GameOptions, read_options
from spacetable.cli.progress import progress
from spacetable.cli.terminal import say, show
from spacetable.engine.wording import printable
from spacetable.games import game_type

if TYPE_CHECKING:
    from spacetable.lab import Study

INTERRUPTED = 130
USUAL_BOT = "steady"


def simulate(
    game: Annotated[str, Argument(help="A game's id, such as sos.")],
    bots: Annotated[
        str | None,
        Option(metavar="A,B", help="One for each seat: a level, or your own as module:name."),
    ] = None,
    games: Annotated[int, Option(min=1, help="How many, for each value of a sweep.")] = 1000,
    seed: Annotated[int | None, Option(help="By default, a new one, which is shown.")] = None,
    option: GameOptions = None,
    content: Annotated[Path | None, Option(help="A pack of your own.")] = None,
    sweep: Annotated[
        list[str] | None,
        Option(metavar="KEY=A,B", help="Compare an option's values, or packs as content=A,B."),
    ] = None,
    max_steps: Annotated[int | None, Option(min=1, help="Cut games off after so many.")] = None,
    jobs: Annotated[int, Option(min=0, help="How many processes. 0 is one for each core.")] = 1,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler.")] = None,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="A row for each game.")] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="A page of charts.")] = None,
    save: Annotated[Path | None, Option(metavar="FOLDER", help="Each game's record.")] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Let --csv, --report and --save replace files.")
    ] = False,
    only: Annotated[int | None, Option(min=1, help="Play just the game with this number.")] = None,
) -> None:
    """Play many games between bots, and say how they went."""
    # Imported here, so that the other commands start without them.
    from spacetable import lab
    from spacetable.lab import files
    from spacetable.lab.executors import own_files
    from spacetable.lab.plan import CONTENT, USUAL_MOST_STEPS

    plan = lab.Plan.of(
        game,
        _bots(game, bots),
        seed=secrets.randbelow(10**6) if seed is None else seed,
        options=read_options(option),
        content=content,
        sweep=_sweep(sweep),
        most_steps=max_steps or USUAL_MOST_STEPS,
    )
    if report:
        from spacetable.lab.report import report as page_of
    swept = [Path(one.value or "") for one in plan.variants if plan.sweep == CONTENT]
    packs = [content, *swept]
    files.require_apart([*filter(None, (csv, report))], [*filter(None, packs), *own_files(plan)])
    numbers = range(only, only + 1) if only else range(1, games + 1)
    # The folder comes first, since the other files may be in it.
    listeners = [files.record_writer(plan, numbers, save, overwrite=overwrite)] if save else []
    if report:
        files.require_writable(report, overwrite=overwrite)
    with ExitStack() as stack:
        if csv:
            listeners.append(stack.enter_context(files.csv_writer(plan, csv, overwrite=overwrite)))
        listeners.append(stack.enter_context(progress(1 if only else games)))
        study = lab.simulate(
            plan,
            numbers,
            jobs=jobs,
            cluster=cluster,
            listeners=listeners,
            keeps_records=save is not None,
        )
    if json:
        print(msgspec.json.encode(study).decode())
    else:
        _show(study)
    if report:
        seeded = [] if seed is not None else ["--seed", str(plan.seed)]
        command = shlex.join(["spacetable", *sys.argv[1:], *seeded])
        files.write_report(report, page_of(study, command), overwrite=overwrite)
    if study.interrupted:
        raise Exit(INTERRUPTED)


def _bots(game: str, text: str | None) -> list[str]:
    if text is not None:
        return [name.strip() for name in text.split(",")]
    kind = game_type(game)
    return [USUAL_BOT if USUAL_BOT in kind.bots else next(iter(kind.bots))] * kind.box.min_players


def _sweep(texts: list[str] | None) -> tuple[str, list[str]] | None:
    if not texts:
        return None
    if len(texts) > 1:
        raise SetupError(say("one_sweep"))
    ((key, values),) = read_options(texts).items()
    # Semicolons keep values apart that have commas of their own.
    parts = (part.strip() for part in values.split(";" if ";" in values else ","))
    return key, [part for part in parts if part]


def _show(study: "Study") -> None:
    from spacetable.lab.tables import remarks, sections, settings

    show(game_type(study.game).title(), style="bold")
    for key, text in settings(study):
        show(printable(f"{key}: {text}"), style="dim")
    for remark in remarks(study):
        show(printable(remark), style="yellow")
    # A file has no right-hand edge to wrap at.
    console = Console(
        markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000
    )
    for section in (section for section in sections(study) if section.rows):
        show(f"\n{printable(section.title)}", style="bold")
        table = Table("", *map(printable, section.columns), box=None, show_header=bool(study.sweep))
        for label, figures in section.rows:
            table.add_row(printable(label), *map(section.text, figures))
        console.print(table)
