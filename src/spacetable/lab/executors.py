"""Where games are played: in this process, on this computer's cores, or on a Dask cluster."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from spacetable.bots.own import is_own
from spacetable.engine import SetupError
from spacetable.engine.extras import needing
from spacetable.lab.plan import Plan
from spacetable.lab.words import say
from spacetable.server.worker_pool import PROCESS_DEATHS, WorkerPool

CONNECT_SECONDS = 10
HANDSHAKE_SECONDS = CONNECT_SECONDS + 2
WAIT_FOR_A_WORKER_SECONDS = 60


class Executor(NamedTuple):
    start: Callable[[Callable[[], Any]], Callable[[], Any]]
    """Starts a job, and returns a function that waits for its result."""
    jobs_at_once: int
    plan: Plan
    """As its jobs must be given it."""


@contextmanager
def executor_for(plan: Plan, jobs: int, cluster: str | None) -> Iterator[Executor]:
    if jobs < 0:
        raise SetupError(say("too_few", what="jobs", least=0))
    if cluster is not None:
        with _cluster(plan, cluster) as found:
            yield found
    elif (processes := jobs or os.cpu_count() or 1) == 1:
        yield Executor(lambda job: job, 1, plan)
    else:
        sent = plan.for_other_processes()
        with closing(WorkerPool(processes)) as pool, _naming_a_death(*PROCESS_DEATHS):
            yield Executor(lambda job: pool.submit(job).result, 3 * processes, sent)


@contextmanager
def _naming_a_death(*signs: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except signs as error:
        raise SetupError(say("worker_died", why=str(error))) from None


@contextmanager
def _cluster(plan: Plan, address: str) -> Iterator[Executor]:
    with needing("cluster"):
        from distributed import KilledWorker

    sent = plan.for_other_processes()
    deaths = (KilledWorker, CancelledError, ConnectionError)
    with _connect(address) as client, _naming_a_death(*deaths):
        try:
            client.wait_for_workers(1, timeout=WAIT_FOR_A_WORKER_SECONDS)
            client.run(exec, "import spacetable.lab")
        except (TimeoutError, ImportError) as error:
            raise SetupError(say("no_workers", address=address, why=str(error))) from None
        for path in own_files(plan):
            client.upload_file(str(path))
        threads = sum(client.nthreads().values())
        yield Executor(lambda job: client.submit(job, pure=False).result, 3 * threads, sent)


def _connect(address: str) -> Any:
    from distributed import Client

    untyped: Any = Client

    class BoundedClient(untyped):  # type: ignore[misc]
        """Dask's own waits for ever on a silent port, and after most failures hangs at exit."""

        def start(self, **settings: Any) -> None:
            try:
                super().start(callback_timeout=HANDSHAKE_SECONDS, **settings)
            except BaseException:
                self.close()
                raise

    try:
        return BoundedClient(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise SetupError(say("no_cluster", address=address, why=str(error))) from error


def own_files(plan: Plan) -> set[Path]:
    """Bots that are one file in the present folder. Any others must be installed on the workers."""
    bots = (plan.bot(name) for variant in plan.variants for name in variant.bots)
    # What `__main__` defines is sent by value.
    modules = {_module_of(bot) for bot in bots if is_own(bot)} - {"__main__"}
    files = (getattr(sys.modules.get(module), "__file__", None) for module in modules)
    paths = (Path(file).resolve() for file in files if file)
    return {path for path in paths if path.parent == Path.cwd().resolve()}


def _module_of(bot: object) -> str:
    if isinstance(bot, str):
        return bot.partition(":")[0].removesuffix(".py")
    return _module_of(bot.func) if isinstance(bot, partial) else getattr(bot, "__module__", "")
