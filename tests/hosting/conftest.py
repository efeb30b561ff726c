import pytest

from tests.support.server import Server


@pytest.fixture
def hosted(database, tmp_path):
    """A server of its own, on each kind of database."""
    with Server(tmp_path / "data", flags=["--database", database]) as running:
        yield running
