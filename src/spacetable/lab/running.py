"""Handing games out, and taking their results in, always in the order of their numbers."""

import platform
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from time import perf_counter

import msgspec

from spacetable.engine import SetupError
from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.race import RaceGame
from spacetable.games import game_type
from spacetable.lab.executors import Executor, executor_for
from spacetable.lab.plan import Plan
from spacetable.lab.playing import Result, play_batch
from spacetable.lab.summary import Study
from spacetable.lab.tally import Tally
from spacetable.lab.words import say

BATCH_SECONDS = 0.25
"""Long enough to be worth sending, and short enough that Ctrl-C loses next to nothing."""
LARGEST_BATCH = 500

Listener = Callable[[Sequence[Result]], None]
"""Is given each game's results, one for each variant."""


def simulate(
    plan: Plan,
    games: int | range,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    listeners: Sequence[Listener] = (),
    keeps_records: bool = False,
) -> Study:
    """Play so many games, or those with these numbers. `jobs=0` uses every core.

    The result is the same wherever they are played. After Ctrl-C it has the games so far.
    """
    games, jobs, cluster = without_numpy((games, jobs, cluster))
    numbers = range(1, games + 1) if isinstance(games, int) else games
    if not numbers or numbers[0] < 1:
        raise SetupError(say("too_few", what="games", least=1))
    is_race = issubclass(game_type(plan.game), RaceGame)
    tallies = [Tally(plan, variant, is_race) for variant in plan.variants]
    interrupted = False
    try:
        with executor_for(plan, jobs, cluster) as executor:
            for batch in _batches(numbers, executor, keeps_records):
                with _ctrl_c_deferred():
                    for results in batch:
                        for listener in listeners:
                            listener(results)
                        for tally, result in zip(tallies, results, strict=True):
                            tally.add(result, results[0])
    except KeyboardInterrupt:
        interrupted = True
    return _study(plan, tallies, is_race, interrupted)


def _batches(
    numbers: range, executor: Executor, keeps_records: bool
) -> Iterator[list[list[Result]]]:
    """Only a few are under way at once, so memory does not grow. Their sizes change no result."""
    under_way: deque[Callable[[], tuple[list[list[Result]], float]]] = deque()
    size = 1
    while numbers or under_way:
        while numbers and len(under_way) < executor.jobs_at_once:
            job = partial(_timed, executor.plan, numbers[:size], keeps_records)
            under_way.append(executor.start(job))
            numbers = numbers[size:]
        batch, seconds = under_way.popleft()()
        fitting = int(len(batch) * BATCH_SECONDS / max(seconds, 1e-6))
        size = max(1, min(fitting, 4 * len(batch), LARGEST_BATCH))
        yield batch


def _timed(plan: Plan, numbers: range, keeps_records: bool) -> tuple[list[list[Result]], float]:
    start = perf_counter()
    return play_batch(plan, numbers, keeps_records), perf_counter() - start


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """So that a game is in the totals, the CSV and the saved records, or in none of them."""
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_ours or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt


def _study(plan: Plan, tallies: list[Tally], is_race: bool, interrupted: bool) -> Study:
    summaries = [tally.summary() for tally in tallies]
    first = plan.variants[0]
    packs = (msgspec.json.encode(variant.content) for variant in plan.variants)
    return Study(
        **msgspec.structs.asdict(summaries[0]),
        game=plan.game,
        seed=plan.seed,
        options={key: one for key, one in first.options.items() if key not in first.values},
        content_sha256=[sha256(pack).hexdigest() for pack in packs],
        most_steps=plan.most_steps,
        short_rounds=plan.short_rounds,
        length_unit="seconds" if is_race else "turns",
        versions={
            "spacetable": plan.version,
            "rules": str(plan.rules_version),
            "python": platform.python_version(),
        },
        interrupted=interrupted,
        sweep=plan.sweep,
        variants=summaries if plan.sweep else [],
    )
