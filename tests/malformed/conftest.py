import pytest
from hypothesis import Phase, settings

from scripts.programs import POSTGRESQL
from tests.support.fuzzing import Target
from tests.support.server import NO_RATE_LIMITS

THOROUGH_TIMES = 30


def pytest_configure(config):
    # A seed does not shrink, and a failure shows what was sent.
    settings.register_profile(
        "malformed",
        settings.get_profile("repeatable"),
        max_examples=THOROUGH_TIMES if config.getoption("--thorough") else 1,
        phases=[Phase.generate],
    )


@pytest.fixture(scope="session")
def target(request, tmp_path_factory):
    """On PostgreSQL if there is one, since it is the stricter about text and numbers."""
    flags = list(NO_RATE_LIMITS)
    if POSTGRESQL.find():
        flags += ["--database", request.getfixturevalue("postgresql").new_database()]
    with Target(tmp_path_factory.mktemp("target") / "data", flags=flags) as running:
        yield running
        running.do("GET", "/healthz")
    running.require_quiet()
