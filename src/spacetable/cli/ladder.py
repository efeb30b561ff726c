"""`spacetable ladder`."""

from typing import Annotated

from typer import Option

from spacetable.cli import lab_runs
from spacetable.cli.parameters import Content, GameId, GameOptions, read_bots, read_options
from spacetable.cli.progress import progress
from spacetable.lab.files import require_writable
from spacetable.lab.plan import USUAL_MOST_STEPS
from spacetable.lab.round_robin import ladder_plan, play_ladder


def ladder(
    game: GameId,
    bots: Annotated[
        str | None, Option(metavar="A,B,C", help="Levels, or your own as module:name.")
    ] = None,
    games: Annotated[int, Option(min=1, help="How many, for each two bots.")] = 200,
    anchor: Annotated[str | None, Option(metavar="BOT", help="The one that is rated 0.")] = None,
    seed: lab_runs.Seed = None,
    option: GameOptions = None,
    content: Content = None,
    max_steps: lab_runs.MaxSteps = None,
    jobs: lab_runs.Jobs = 1,
    cluster: lab_runs.Cluster = None,
    json: lab_runs.Json = False,
    report: lab_runs.Report = None,
    overwrite: lab_runs.Overwrite = False,
) -> None:
    """Let every bot play every other, and rate them."""
    plan = ladder_plan(
        game,
        read_bots(bots),
        seed=lab_runs.seed_or_new(seed),
        options=read_options(option),
        content=content,
        most_steps=max_steps or USUAL_MOST_STEPS,
    )
    lab_runs.check_files(plan, [content], report)
    if report:
        require_writable(report, overwrite=overwrite)
    with progress(games) as count:
        found = play_ladder(plan, games, anchor, jobs=jobs, cluster=cluster, listeners=[count])
    lab_runs.present(
        found, json=json, report=report, overwrite=overwrite, is_seeded=seed is not None
    )
