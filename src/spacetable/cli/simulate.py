"""`spacetable simulate`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from spacetable import SetupError, lab
from spacetable.cli import lab_runs
from spacetable.cli.parameters import Content, GameId, GameOptions, read_bots, read_options
from spacetable.cli.progress import progress
from spacetable.cli.terminal import say
from spacetable.lab import files
from spacetable.lab.plan import USUAL_MOST_STEPS, USUAL_SHORT_ROUNDS
from spacetable.lab.sweeps import CONTENT


def simulate(
    game: GameId,
    bots: Annotated[
        str | None,
        Option(metavar="A,B", help="One for each seat: a level, or your own as module:name."),
    ] = None,
    players: Annotated[int | None, Option(help="The last bot takes the spare seats.")] = None,
    games: Annotated[int, Option(min=1, help="How many, for each set-up of a sweep.")] = 1000,
    seed: lab_runs.Seed = None,
    option: GameOptions = None,
    content: Content = None,
    sweep: Annotated[
        list[str] | None,
        Option(
            metavar="KEY=A,B",
            help="Compare values of an option, players, bots, content, or a pack's field such as "
            "items.guardian.weight. May be repeated.",
        ),
    ] = None,
    short_rounds: Annotated[
        int | None, Option(min=1, help="Count the games that end within so many. 3 by default.")
    ] = None,
    max_steps: lab_runs.MaxSteps = None,
    jobs: lab_runs.Jobs = 1,
    cluster: lab_runs.Cluster = None,
    json: lab_runs.Json = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="A row for each game.")] = None,
    report: lab_runs.Report = None,
    save: Annotated[Path | None, Option(metavar="FOLDER", help="Each game's record.")] = None,
    overwrite: lab_runs.Overwrite = False,
    only: Annotated[int | None, Option(min=1, help="Play just the game with this number.")] = None,
) -> None:
    """Play many games between bots, and say how they went."""
    swept = _sweep(sweep)
    plan = lab.Plan.of(
        game,
        read_bots(bots),
        seed=lab_runs.seed_or_new(seed),
        players=players,
        options=read_options(option),
        content=content,
        sweep=swept,
        most_steps=max_steps or USUAL_MOST_STEPS,
        short_rounds=short_rounds or USUAL_SHORT_ROUNDS,
    )
    lab_runs.check_files(plan, [content, *map(Path, swept.get(CONTENT, ()))], report, csv)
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
    lab_runs.present(
        study, json=json, report=report, overwrite=overwrite, is_seeded=seed is not None
    )


def _sweep(texts: list[str] | None) -> dict[str, list[str]]:
    sweep = {}
    for text in texts or ():
        ((key, values),) = read_options([text]).items()
        if key in sweep:
            raise SetupError(say("swept_twice", key=key))
        # Semicolons keep values apart that have commas of their own.
        parts = (part.strip() for part in values.split(";" if ";" in values else ","))
        sweep[key] = [part for part in parts if part]
    return sweep
