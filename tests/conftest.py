import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from spacetable.engine.threads import use_one_blas_thread
from spacetable.games import GAMES, plugins
from tests.support import shared_browser
from tests.support.plugins import installing
from tests.support.processes import none_left_behind
from tests.support.programs import PostgreSQL
from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import TableHarness

# Whatever games are installed here must not change a test, or a process that it starts.
os.environ[plugins.PATH_VARIABLE] = os.devnull

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--screenshots", type=Path, help="Keep the browser tour's pictures here.")
    parser.addoption("--thorough", action="store_true", help="Run the tests marked so, too.")


def pytest_configure():
    use_one_blas_thread()
    gc.set_threshold(50_000)
    # A shell's background job ignores these, and so would every process that a test starts.
    for number, handler in {
        signal.SIGINT: signal.default_int_handler,
        signal.SIGQUIT: signal.SIG_DFL,
    }.items():
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, handler)


def pytest_collection_modifyitems(config, items):
    if not (config.getoption("--thorough") or config.getoption("--screenshots")):
        left_out = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_collection_finish():
    # Modules and tests last as long as the run, so searching them for garbage is wasted.
    gc.freeze()


def pytest_runtest_setup(item):
    # Playwright keeps an event loop running while it is open, so no other can be started.
    if item.path.parent.name != "browser":
        shared_browser.close()


@pytest.fixture(scope="session", autouse=True)
def _no_process_is_left_behind():
    with none_left_behind():
        yield
        shared_browser.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it running. It must never log a fault."""
    # How many tests have asked before must not matter.
    with Server(tmp_path_factory.mktemp("server") / "data", flags=NO_RATE_LIMITS) as running:
        yield running
    assert running.errors == ""


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs entry points, for this process and those that it starts."""
    with installing(tmp_path / "installed", monkeypatch) as install:
        yield install


@pytest.fixture
async def harness():
    harness = TableHarness()
    yield harness
    await harness.registry.close()


@pytest.fixture
def toy(monkeypatch):
    """Registers the two small games, each with the one line that any new game needs."""
    monkeypatch.setitem(GAMES, "toy", "tests.support.toy.game:ToyGame")
    monkeypatch.setitem(GAMES, "lift-off", "examples.lift_off.game:LiftOffGame")
